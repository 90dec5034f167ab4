package dev.mapwright.dsl.expression;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Leads from the habits of other languages to ours. */
final class SyntaxHints {
    private SyntaxHints() {}

    static String strayCharacter(int point) {
        String narrow = Normalizer.normalize(Character.toString(point), Normalizer.Form.NFKC);
        return switch (point) {
            case '"' -> "text goes in single quotes, and an unusual field name in backquotes";
            case '&' -> "write `and`";
            case '|' -> "write `or`, or `||` to join texts";
            case '!' -> "write `not`";
            case '$' -> "in an expression a parameter is written $NAME, without braces";
            case '.' -> "write a call as f(x), not x.f(); a field name with a dot goes in backquotes";
            case '^' -> "write pow(x, y)";
            case '?' -> "write if(condition, a, b)";
            case ':' -> "for part of a list call slice(xs, from, to), and of a text substr(s, start, count)";
            case ';' -> "remove it";
            case '~' -> "to match a regex, call matches(s, re)";
            case '‘', '’', '“', '”' -> "use the straight quote, '";
            default ->
                point > 0x7F && narrow.matches("\\p{Punct}")
                        ? "this is a full-width character; write `" + narrow + "`"
                        : "put text in single quotes, and an unusual field name in backquotes";
        };
    }

    /** For a token that follows a whole expression. */
    static String leftOver(Token token, List<Token> before) {
        boolean isOwnWord = token.kind() == Token.Kind.WORD || token.kind() == Token.Kind.SYMBOL;
        return switch (isOwnWord ? token.text().toLowerCase(Locale.ROOT) : "") {
            case "=", "==", "!=", "<>", "<", "<=", ">", ">=" ->
                before.stream().anyMatch(earlier -> earlier.is("||"))
                        ? "`||` joins texts; for either of two conditions, write `or`"
                        : "join two comparisons with `and`, or use `between`";
            case ")", "]" -> "nothing is open here; remove it, or add its partner";
            case "," -> "write one expression here, and several as the items of a list";
            case "as" -> "name a value with NAME: EXPRESSION, and convert one with cast(x as TYPE)";
            case "over" -> "put the call in the `set` of a window step, whose `per` and `order` say the rest";
            case "ascending", "descending" -> "write `asc` or `desc`";
            case "nulls" -> "nulls always come last; to put them first, order by `x is not null` before x";
            case "ilike" -> "write lower(x) like 'pattern'";
            case "rlike", "regexp" -> "call matches(s, re)";
            case "if", "else" -> "write if(condition, a, b)";
            default -> "put an operator between values, text in single quotes, and a name with blanks in backquotes";
        };
    }
}
