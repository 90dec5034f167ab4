package dev.mapwright.runner.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.JobSources;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One page that needs nothing else: the job graph, and the spec beside its Java, with their lines linked. */
public final class ReviewPage {
    private static final Pattern REFERENCE = Pattern.compile("^\\s*// .*?:(\\d{1,9})  ");

    /** The lines of the spec that some Java says it comes from. */
    private final NavigableSet<Integer> quotedLines = new TreeSet<>();

    private ReviewPage() {}

    public static String of(Outline outline, String specText, JobSources sources) throws IOException {
        ReviewPage page = new ReviewPage();
        String java = sources.files().entrySet().stream()
                .map(file -> page.javaFile(file.getKey(), file.getValue()))
                .collect(joining());
        Map<String, String> parts = Map.of(
                "title", Markup.escape(outline.fileName()),
                "description", Markup.escape(outline.description()),
                "graph", GraphDrawing.of(JobGraph.of(outline)),
                "plan", Markup.escape(outline.toText()),
                "spec", page.spec(specText),
                "java", java);
        try (InputStream template = requireNonNull(ReviewPage.class.getResourceAsStream("review.html"))) {
            return Pattern.compile("\\{\\{(\\w+)}}")
                    .matcher(new String(template.readAllBytes(), UTF_8))
                    .replaceAll(place -> Matcher.quoteReplacement(requireNonNull(parts.get(place.group(1)))));
        }
    }

    /** A comment that quotes the spec speaks for the lines after it, up to a blank one or the end of its block. */
    private String javaFile(String path, String source) {
        StringBuilder html =
                new StringBuilder("<h3>" + Markup.escape(path.substring(path.lastIndexOf('/') + 1)) + "</h3>");
        int specLine = 0;
        int indent = 0;
        int number = 0;
        boolean isInHead = true;
        for (String line : source.lines().toList()) {
            number++;
            isInHead &= !line.startsWith("/**");
            Matcher quote = REFERENCE.matcher(line);
            if (!isInHead && quote.find()) {
                specLine = Integer.parseInt(quote.group(1));
                indent = indentOf(line);
                quotedLines.add(specLine);
            } else if (line.isBlank() || indentOf(line) < indent) {
                specLine = 0;
            }
            html.append(isInHead ? "" : row(number, specLine, Markup.java(line)));
        }
        return html.toString();
    }

    /** A line of the spec goes with the nearest quoted one above it, within the same top-level key. */
    private String spec(String text) {
        List<String> lines = text.lines().toList();
        StringBuilder html = new StringBuilder();
        int link = 0;
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            if (quotedLines.contains(number)) {
                link = number;
            } else if (line.isBlank()
                    || indentOf(line) == 0
                    || line.stripLeading().startsWith("- ")
                    || (link > 0 && indentOf(line) < indentOf(lines.get(link - 1)))) {
                boolean opensNext = line.stripTrailing().endsWith(":") && quotedLines.contains(number + 1);
                boolean isWithin = link > 0 && indentOf(line) > indentOf(lines.get(link - 1));
                link = opensNext ? number + 1 : isWithin ? link : 0;
            }
            html.append(row(number, link, Markup.yaml(line)));
        }
        return html.toString();
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static String row(int number, int link, String html) {
        return "<div data-number=\"" + number + "\"" + (link == 0 ? "" : " data-link=\"" + link + "\" tabindex=\"-1\"")
                + ">" + html + "</div>";
    }
}
