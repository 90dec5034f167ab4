package dev.mapwright.runner.explain;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Text as HTML, with syntax colours for a line of Java or of YAML. */
final class Markup {
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "type", "number");

    /** Each has one group for each of the kinds. */
    private static final Pattern JAVA = Pattern.compile("(//.*|^\\s*/?\\*.*)|(\"(?:\\\\.|[^\"\\\\]++)*+\")"
            + "|\\b(boolean|catch|class|continue|double|else|extends|false|final|for|if|int|long|new|null|package|private|protected|public|return|static|super|this|throws?|true|try|void|while)\\b"
            + "|(@?\\b[A-Z]\\w*[a-z]\\w*)|\\b(\\d[\\w.]*)");

    private static final Pattern YAML = Pattern.compile(
            "((?<!\\S)#.*)|(\"(?:\\\\.|[^\"\\\\]++)*+\"|'[^']*+')|([\\p{L}\\p{N}_.-]++(?=:(?: |$)))|(\\b\\w++(?=\\())|\\b(\\d[\\w.]*+)");

    private Markup() {}

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    static String java(String line) {
        return coloured(line, JAVA);
    }

    static String yaml(String line) {
        return coloured(line, YAML);
    }

    private static String coloured(String line, Pattern tokens) {
        StringBuilder html = new StringBuilder();
        int position = 0;
        for (MatchResult token : tokens.matcher(line).results().toList()) {
            int kind = IntStream.range(0, KINDS.size())
                    .filter(group -> token.group(group + 1) != null)
                    .findFirst()
                    .orElseThrow();
            html.append(escape(line.substring(position, token.start())))
                    .append("<span class=\"")
                    .append(KINDS.get(kind))
                    .append("\">")
                    .append(escape(token.group()))
                    .append("</span>");
            position = token.end();
        }
        return html + escape(line.substring(position));
    }
}
