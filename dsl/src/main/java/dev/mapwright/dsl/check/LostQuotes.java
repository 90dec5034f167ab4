package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.expression.Parser;
import dev.mapwright.dsl.expression.SyntaxException;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import dev.mapwright.dsl.yaml.Quoting;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what lacks the quotes that its author meant: a text whose quotes YAML took, or an unusual field name. */
final class LostQuotes {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{Nd}_]*+");
    private static final Pattern NUMBERS = Pattern.compile("[0-9.+/*% -]++");

    private final SpecContext context;
    private final Scalar scalar;
    private final List<Scope> scopes;

    LostQuotes(SpecContext context, Scalar scalar, List<Scope> scopes) {
        this.context = context;
        this.scalar = scalar;
        this.scopes = scopes;
    }

    /** Reports {@code tag: 'word'}. True if it can only be text; where it is an expression too, that is a warning. */
    boolean reportText() {
        String text = scalar.text();
        boolean isSingle = scalar.style() == Scalar.Style.SINGLE_QUOTED;
        if ((!isSingle && scalar.style() != Scalar.Style.DOUBLE_QUOTED)
                || text.chars().anyMatch(point -> "('`$[".indexOf(point) >= 0)) {
            return false;
        }
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        boolean namesField = words.stream().anyMatch(this::isField);
        if (!namesField
                && !isConstant()
                && scopes.stream().noneMatch(scope -> scope.isOpen)
                && (isSingle || !isNearField(words))) {
            report(Code.NEEDS_QUOTES, "YAML removes these quotes, so this is read as an expression, not as text", "");
            return true;
        }
        if (isSingle && (NUMBERS.matcher(text).matches() || words.equals(List.of(text)))) {
            report(
                    Code.QUOTED_NAME,
                    "YAML removes these quotes, so this is read as "
                            + (words.isEmpty()
                                    ? "a number"
                                    : isConstant() ? "the value " + text : "the name of a field")
                            + ", not as text",
                    "drop the quotes if that is meant; for text, ");
        }
        return false;
    }

    private boolean isField(String word) {
        return scopes.stream().anyMatch(scope -> scope.find(word).isPresent());
    }

    private boolean isNearField(List<String> words) {
        return context.diagnostics.isFull()
                || words.stream()
                        .limit(8)
                        .anyMatch(word ->
                                Suggestions.nearest(word, fieldNames().toList()).isPresent());
    }

    /** Whether it parses, and has no word but those of the language. */
    private boolean isConstant() {
        try {
            Parser parser = new Parser(scalar.text());
            parser.expression();
            return !parser.hasNames();
        } catch (SyntaxException wrong) {
            return wrong.code() == Code.LIMIT_EXCEEDED;
        }
    }

    private void report(Code code, String message, String advice) {
        context.diagnostics.report(code, scalar.range(), message, () -> {
            SourceFile source = context.source();
            boolean isMasked = !source.shown(scalar.range()).equals(source.text(scalar.range()));
            String literal = "'" + (isMasked ? "..." : scalar.text()) + "'";
            return advice + Quoting.hint(source, Map.of(scalar.range(), literal));
        });
    }

    /** Reports a name such as {@code unit price} that was written without backquotes, if one covers a fault. */
    boolean reportName(Range fault) {
        if (context.diagnostics.isFull()) {
            return true;
        }
        String text = scalar.text();
        int offset = text.offsetByCodePoints(0, fault.start());
        for (String name : fieldNames()
                .filter(odd -> !odd.isEmpty() && !WORD.matcher(odd).matches())
                .toList()) {
            int start = text.indexOf(
                    name, Math.max(0, offset - name.length() + 1), Math.min(text.length(), offset + name.length()));
            if (start >= 0 && !text.startsWith("`", start - 1)) {
                context.report(
                        Code.EXPRESSION_SYNTAX,
                        scalar.locate(
                                context.source(),
                                text.codePointCount(0, start),
                                text.codePointCount(0, start + name.length())),
                        "this field's name is not a plain word, so it needs backquotes",
                        "write `" + name + "`" + (start == 0 ? ", and put the whole expression in double quotes" : ""));
                return true;
            }
        }
        return false;
    }

    private Stream<String> fieldNames() {
        return scopes.stream().flatMap(scope -> scope.visible.keySet().stream());
    }
}
