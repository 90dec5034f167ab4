package dev.mapwright.runner.init;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.expression.Parser;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.expression.SyntaxException;
import dev.mapwright.runner.data.DataFiles;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.columns.HeaderSearch;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;

/** A spec that copies some data, to be built on. */
public final class StartingSpec {
    private final StringBuilder text = new StringBuilder();
    private final Set<String> names = new LinkedHashSet<>();

    private StartingSpec() {}

    public static String of(DataFiles data) throws IOException {
        InputGuess guess = InputGuesser.guess(data);
        String name = wordOf(
                        data.path()
                                .replaceFirst("/+$", "")
                                .replaceFirst("(?s).*/", "")
                                .replaceFirst("(?s)(?<=.)\\..*", ""),
                        "data")
                .replace('_', '-');
        StartingSpec spec = new StartingSpec();
        spec.addInput(data, guess);
        spec.addRest(name, guess.badShare());
        LoadedSpec loaded = new SpecLoader(new RuntimeCatalog()).load(name + ".yaml", spec.text.toString());
        if (loaded.spec().isEmpty()) {
            throw new JobException("no valid spec can be made for " + data.path() + ": "
                    + loaded.diagnostics().getFirst().message());
        }
        return spec.text.toString();
    }

    /** A name that needs no backquotes. */
    private static String wordOf(String written, String otherwise) {
        String word = written.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{Nd}]+", "_")
                .replaceAll("^_|_$", "");
        return word.isEmpty() || word.length() > 60
                ? otherwise
                : Character.isLetter(word.codePointAt(0)) ? word : "n" + word;
    }

    private static boolean isKeyword(String word) {
        try {
            return !(new Parser(word).expression() instanceof Syntax.Name);
        } catch (SyntaxException _) {
            return true;
        }
    }

    private void line(String line) {
        text.append(line).append('\n');
    }

    private void addInput(DataFiles data, InputGuess guess) {
        line("# yaml-language-server: $schema=mapwright.schema.json");
        line("# For help in your editor: mapwright schema > mapwright.schema.json");
        line("input:");
        line("  path: " + YamlText.of(data.path()));
        line("  format: " + guess.format());
        if (data.encoding() != null) {
            line("  encoding: " + YamlText.of(data.encoding()));
        }
        guess.options().forEach((key, value) -> line("  " + key + ": " + value));
        line("  " + YamlText.comment(guess.remark()));
        if (data.files().size() > 1
                && !guess.fields().isEmpty()
                && !guess.format().equals("jsonl")) {
            line("  # The fields are those of the first file.");
        }
        if (!guess.fields().isEmpty()) {
            line("  fields:");
        }
        guess.fields().forEach(field -> addField(field, guess.format()));
    }

    private void addField(InputGuess.FieldGuess field, String format) {
        String source = field.source();
        String name = wordOf(Objects.requireNonNullElse(source, ""), "column_" + (names.size() + 1));
        if (isKeyword(name)) {
            name += "_value";
        }
        while (!names.add(name)) {
            name += "_" + (names.size() + 1);
        }
        SequencedMap<String, String> details = new LinkedHashMap<>(field.details());
        boolean isHeaderName = source != null
                && (format.equals("csv") || format.equals("delimited"))
                && HeaderSearch.simplify(source).equals(HeaderSearch.simplify(name));
        if (source != null && !source.equals(name) && !isHeaderName) {
            details.putFirst("from", YamlText.of(source));
        }
        String value = field.type().toString();
        if (!details.isEmpty()) {
            details.putFirst("type", YamlText.of(value));
            value = details.entrySet().stream()
                    .map(detail -> detail.getKey() + ": " + detail.getValue())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        line("    " + YamlText.of(name) + ": " + value
                + (field.remark().isEmpty() ? "" : "  " + YamlText.comment(field.remark())));
    }

    private void addRest(String name, double badShare) {
        String field = names.stream().findFirst().orElse("line");
        text.append("""
                # Steps go here, and `mapwright preview` shows the rows after each. For example:
                # map:
                #   - filter: %1$s is not null
                # reduce:
                #   - group:
                #       by: [%1$s]
                #       aggregate:
                #         row_count: count()
                output:
                  path: out/%2$s
                  format: csv
                  overwrite: true
                """.formatted(field, name));
        if (badShare > 0) {
            text.append("""
                    # Some records do not have this shape. They are set aside, with the reason; look at them.
                    bad_records:
                      action: skip
                      max: %d%%
                      path: out/%s-bad-records
                    """.formatted((int) Math.min(100, Math.ceil(200 * badShare)), name));
        }
    }
}
