package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Reads a spec's YAML. Where YAML cuts or misreads an expression that lacks quotes, it says so, hides the expression
 * from the parser and reads again, so that the rest of the spec is still checked.
 */
public final class YamlReader {
    private static final int MAX_REPAIRS = 30;
    /** Each repair reads the whole text again, so a long one gets fewer. */
    private static final int MAX_REREAD_LENGTH = 600_000;

    private final Diagnostics diagnostics;
    private final SourceFile source;
    private final int[] shown;

    private YamlReader(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        source = diagnostics.source();
        shown = source.text().codePoints().toArray();
    }

    /** The document, or {@link Node.Invalid} if it could not be read. */
    public static Node read(Diagnostics diagnostics) {
        return new YamlReader(diagnostics).readRepairing();
    }

    private Node readRepairing() {
        Set<Range> hidden = new HashSet<>();
        int attempts = Math.clamp(MAX_REREAD_LENGTH / Math.max(1, source.length()), 1, MAX_REPAIRS);
        for (int attempt = 0; attempt < attempts; attempt++) {
            TreeBuilder builder = new TreeBuilder(source, new String(shown, 0, shown.length), hidden);
            try {
                Node document = builder.build();
                if (!repair(builder.cutScalars(), true, hidden)) {
                    builder.findings()
                            .forEach(found ->
                                    diagnostics.report(found.code(), found.range(), found.message(), found.hint()));
                    return document;
                }
            } catch (MarkedYamlEngineException failure) {
                List<Integer> places = Stream.of(failure.getContextMark(), failure.getProblemMark())
                        .flatMap(Optional::stream)
                        .map(Mark::getIndex)
                        .toList();
                if (!repair(builder.cutScalars(), true, hidden)
                        && !repair(places, false, hidden)
                        && !repair(places, true, hidden)) {
                    reportSyntax(failure, places.isEmpty() ? 0 : places.getLast());
                    break;
                }
            } catch (ReaderException unprintable) {
                int offset = Math.min(unprintable.getPosition(), source.length());
                diagnostics.report(
                        Code.YAML_SYNTAX,
                        new Range(offset, offset + 1),
                        "YAML does not allow the character U+%04X".formatted(unprintable.getCodePoint()),
                        "write it as an escape in double quotes, such as \"\\u0001\"");
                break;
            } catch (YamlEngineException | NumberFormatException failure) {
                diagnostics.report(
                        Code.YAML_SYNTAX,
                        Range.START,
                        "this is not valid YAML: " + failure.getMessage(),
                        "a spec is YAML 1.2");
                break;
            } catch (TreeBuilder.Refusal refusal) {
                diagnostics.report(refusal.code, refusal.range, refusal.reason, refusal.hint);
                break;
            }
        }
        return new Node.Invalid(Range.START);
    }

    /** Reports and hides the unquoted expressions on the lines of some offsets. False if there is no new one. */
    private boolean repair(List<Integer> offsets, boolean startsInFlow, Set<Range> hidden) {
        boolean isRepaired = false;
        for (int line : offsets.stream()
                .map(offset -> source.line(Math.min(offset, source.length())))
                .distinct()
                .toList()) {
            List<Range> found = UnquotedExpressions.find(source, line, startsInFlow);
            for (Range expression : found) {
                if (hidden.add(expression)) {
                    isRepaired = true;
                    Arrays.fill(shown, expression.start(), expression.end(), 'x');
                    boolean startsWithQuote = "'\"`".indexOf(source.at(expression.start())) >= 0;
                    diagnostics.report(
                            Code.NEEDS_QUOTES,
                            expression,
                            startsWithQuote
                                    ? "this expression starts with a quote, which YAML takes for its own"
                                    : "YAML cuts this at a comma, bracket, colon or #",
                            () -> Quoting.hint(
                                    source, found.stream().collect(Collectors.toMap(range -> range, source::text))));
                }
            }
        }
        return isRepaired;
    }

    private void reportSyntax(MarkedYamlEngineException failure, int problemOffset) {
        String context = Objects.toString(failure.getContext(), "");
        String problem = failure.getProblem();
        // What is left open is easier to mend where it starts than at the end of the file.
        boolean isUnclosed = context.contains("quoted") || context.contains("flow") || context.contains("simple key");
        int offset = Math.min(
                source.length(),
                isUnclosed ? failure.getContextMark().map(Mark::getIndex).orElse(problemOffset) : problemOffset);
        String hint;
        if (source.at(offset) == '\t') {
            hint = "indent with spaces; YAML does not allow tabs there";
        } else if (problem.contains("escape")) {
            hint = "inside double quotes, write each backslash twice";
        } else if (context.contains("quoted")) {
            hint = "close the quote";
        } else if (context.contains("flow")) {
            hint = "close the bracket or brace, and put commas between its items";
        } else if (context.contains("simple key")) {
            hint = "a key is followed by a colon and a space";
        } else if (context.contains("block scalar") || context.contains("next token") || context.contains("alias")) {
            hint = "put a value that starts with a symbol in double quotes";
        } else {
            hint =
                    "check that this line is indented like its neighbours, and put a value that holds `: ` in double quotes";
        }
        diagnostics.report(
                Code.YAML_SYNTAX, new Range(offset, offset + 1), "this is not valid YAML: " + problem.strip(), hint);
    }
}
