package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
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
    private static final int MAX_SHOWN_TOGETHER = 8;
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
                    new SyntaxErrors(diagnostics).report(failure);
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
            List<Range> shownTogether = found.size() <= MAX_SHOWN_TOGETHER ? found : List.of();
            for (Range expression : found) {
                if (hidden.add(expression)) {
                    isRepaired = true;
                    Arrays.fill(shown, expression.start(), expression.end(), 'x');
                    diagnostics.report(
                            Code.NEEDS_QUOTES,
                            expression,
                            misreading(source.at(expression.start())),
                            () -> Quoting.hint(
                                    source,
                                    Stream.concat(Stream.of(expression), shownTogether.stream())
                                            .distinct()
                                            .collect(Collectors.toMap(
                                                    range -> range,
                                                    range -> UnquotedExpressions.meant(source.shown(range))))));
                }
            }
        }
        return isRepaired;
    }

    private static String misreading(int first) {
        if ("'\"`".indexOf(first) >= 0) {
            return "this value starts with a quote, which YAML takes for its own";
        }
        return UnquotedExpressions.isIndicator(first)
                ? "this value starts with `" + Character.toString(first) + "`, which has a meaning of its own in YAML"
                : "YAML cuts this value at a comma, bracket, brace or colon";
    }
}
