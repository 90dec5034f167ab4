package dev.mapwright.dsl.shape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Quoting;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.List;

/** Checks a single value against a scalar shape. */
final class ScalarChecker {
    static final List<String> FLAGS = List.of("true", "false", "True", "False", "TRUE", "FALSE");

    private final Diagnostics diagnostics;

    ScalarChecker(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    Node check(Scalar scalar, Shape shape, String key) {
        String text = scalar.text();
        int limit = shape instanceof Shape.Expression ? Limits.EXPRESSION_LENGTH : Limits.TEXT_LENGTH;
        if (text.length() > limit && text.codePointCount(0, text.length()) > limit) {
            diagnostics.report(
                    Code.LIMIT_EXCEEDED,
                    scalar.range(),
                    "this text is longer than " + limit + " characters",
                    "shorten it");
            return new Node.Invalid(scalar.range());
        }
        if (text.isEmpty() && scalar.style() == Scalar.Style.BLOCK && !shape.equals(Shape.TEXT)) {
            Range symbol = new Range(scalar.range().start(), scalar.range().start() + 1);
            diagnostics.report(
                    Code.NEEDS_QUOTES,
                    symbol,
                    "YAML reads this symbol as the start of a text on the lines below",
                    () -> Quoting.hint(diagnostics.source(), symbol));
            return new Node.Invalid(symbol);
        }
        if (!UTF_8.newEncoder().canEncode(text)) {
            return invalid(
                    scalar,
                    "this text holds half of a surrogate pair",
                    "write the character itself, or as \\U and eight digits");
        }
        return switch (shape) {
            case Shape.Text(Shape.Meaning meaning)
            when meaning != Shape.Meaning.PLAIN && text.isEmpty() ->
                invalid(scalar, quoted(key) + " cannot be empty", "write at least one character");
            case Shape.Flag _ when !FLAGS.contains(text) -> wrong(scalar, key, "write true or false");
            case Shape.Whole whole
            when !whole.words().contains(text) && !isWithin(text, whole) ->
                wrong(
                        scalar,
                        key,
                        "write a whole number from " + whole.min() + " to " + whole.max()
                                + whole.words().stream()
                                        .map(word -> ", or " + word)
                                        .collect(joining()));
            case Shape.Matching matching
            when !text.matches(matching.regex()) -> wrong(scalar, key, "write " + matching.expected());
            case Shape.Choice choice when !choice.words().contains(text) -> wrong(scalar, key, hint(text, choice));
            default -> scalar;
        };
    }

    private static String hint(String text, Shape.Choice choice) {
        String simpleName = Suggestions.folded(text.substring(text.lastIndexOf('.') + 1));
        return choice.otherNames().entrySet().stream()
                .filter(other -> Suggestions.folded(other.getKey()).equals(simpleName))
                .map(other -> Suggestions.didYouMean(other.getValue()))
                .findFirst()
                .orElseGet(() -> Suggestions.hint(text, choice.words(), "choices"));
    }

    private static boolean isWithin(String text, Shape.Whole whole) {
        return text.matches("[0-9]{1,18}")
                && Long.parseLong(text) >= whole.min()
                && Long.parseLong(text) <= whole.max();
    }

    static String quoted(String key) {
        return key.contains(" ") ? key : "`" + key + "`";
    }

    private Node wrong(Scalar scalar, String key, String hint) {
        // A password may have been put where its variable's name belongs.
        return invalid(
                scalar,
                quoted(key) + " cannot be " + (key.contains("password") ? "this" : "`" + scalar.text() + "`"),
                hint);
    }

    private Node invalid(Scalar scalar, String message, String hint) {
        diagnostics.report(Code.INVALID_VALUE, scalar.range(), message, hint);
        return new Node.Invalid(scalar.range());
    }
}
