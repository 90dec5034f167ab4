package dev.mapwright.dsl.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.source.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Cuts an expression into tokens. */
final class Lexer {
    private static final List<String> SYMBOLS = List.of(
            "||", "<=", ">=", "<>", "!=", "==", "::", "+", "-", "*", "/", "%", "=", "<", ">", "(", ")", "[", "]", ",");

    private final int[] points;
    private int position;

    private Lexer(String text) {
        points = text.codePoints().toArray();
    }

    static List<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        List<Token> tokens = new ArrayList<>();
        do {
            tokens.add(lexer.next());
            if (tokens.size() > Limits.EXPRESSION_TOKENS) {
                throw new SyntaxException(
                        Code.LIMIT_EXCEEDED,
                        tokens.getLast().range(),
                        "this expression has more than " + Limits.EXPRESSION_TOKENS + " names, values and symbols",
                        "compute parts of it as fields, or join with a file of the values");
            }
        } while (tokens.getLast().kind() != Token.Kind.END);
        return tokens;
    }

    private Token next() {
        skipWhile(point -> Character.isWhitespace(point) || Character.isSpaceChar(point));
        int start = position;
        int point = at(position);
        if (position == points.length) {
            return token(Token.Kind.END, "", start);
        }
        if ((point == 'e' || point == 'E') && at(position + 1) == '\'') {
            position++;
            return escapedText(start);
        }
        if (isWordStart(point) || (point == '$' && isWordStart(at(position + 1)))) {
            position++;
            skipWhile(Lexer::isWordPart);
            return point == '$'
                    ? token(Token.Kind.PARAMETER, text(start + 1, position), start)
                    : token(Token.Kind.WORD, text(start, position), start);
        }
        if (isDigit(point) || (point == '.' && isDigit(at(position + 1)))) {
            return number(start);
        }
        if (point == '\'' || point == '`') {
            String quote = Character.toString(point);
            return token(
                    point == '`' ? Token.Kind.QUOTED_NAME : Token.Kind.TEXT,
                    quoted(start, false).replace(quote + quote, quote),
                    start);
        }
        return symbol(start);
    }

    private Token escapedText(int start) {
        String written = quoted(start, true);
        if (!Escapes.areAllKnown(written)) {
            throw new SyntaxException(
                    new Range(start, position),
                    "this text has an escape that is not known",
                    "the escapes are \\t \\n \\r \\f \\0 \\\\ \\' \\xXX and \\uXXXX; a plain '...' keeps every backslash");
        }
        String text = Escapes.resolve(written.replaceAll("(\\\\.)|'(')", "$1$2"));
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw new SyntaxException(
                    new Range(start, position),
                    "this text holds half of a surrogate pair",
                    "write the character itself");
        }
        return token(Token.Kind.ESCAPED_TEXT, text, start);
    }

    /** Moves past a quoted stretch, and returns what is between its quotes. */
    private String quoted(int start, boolean hasEscapes) {
        int quote = at(position);
        int first = ++position;
        while (position < points.length && (at(position) != quote || at(position + 1) == quote)) {
            position += at(position) == quote || (hasEscapes && at(position) == '\\') ? 2 : 1;
        }
        if (position >= points.length) {
            throw new SyntaxException(
                    new Range(start, points.length),
                    "this quote is never closed",
                    "close it, and write a quote inside it twice");
        }
        if (position - first > Limits.TEXT_LENGTH) {
            throw new SyntaxException(
                    Code.LIMIT_EXCEEDED,
                    new Range(start, position),
                    "this text is longer than " + Limits.TEXT_LENGTH + " characters",
                    "pass it as a parameter");
        }
        return text(first, position++);
    }

    private Token number(int start) {
        skipWhile(Lexer::isDigit);
        if (at(position) == '.') {
            position++;
            skipWhile(Lexer::isDigit);
        }
        int sign = at(position + 1) == '-' || at(position + 1) == '+' ? 1 : 0;
        if ((at(position) == 'e' || at(position) == 'E') && isDigit(at(position + 1 + sign))) {
            position += 1 + sign;
            skipWhile(Lexer::isDigit);
        }
        if (isWordPart(at(position))) {
            skipWhile(Lexer::isWordPart);
            throw new SyntaxException(
                    new Range(start, position),
                    "`" + text(start, position) + "` is neither a number nor a plain name",
                    "write a number without a suffix, and a name that starts with a digit in backquotes");
        }
        return token(Token.Kind.NUMBER, text(start, position), start);
    }

    private Token symbol(int start) {
        String ahead = text(start, Math.min(start + 2, points.length));
        if (ahead.equals("--")) {
            throw new SyntaxException(
                    new Range(start, start + 2),
                    "expressions have no -- comments",
                    "use YAML's # for a comment, and `- -x` for two minus signs");
        }
        for (String symbol : SYMBOLS) {
            if (ahead.startsWith(symbol)) {
                position += symbol.length();
                return token(Token.Kind.SYMBOL, symbol, start);
            }
        }
        throw new SyntaxException(
                new Range(start, start + 1),
                "`" + text(start, start + 1) + "` has no meaning in an expression",
                SyntaxHints.strayCharacter(at(start)));
    }

    private void skipWhile(IntPredicate isSkipped) {
        while (position < points.length && isSkipped.test(points[position])) {
            position++;
        }
    }

    private Token token(Token.Kind kind, String text, int start) {
        return new Token(kind, text, new Range(start, position));
    }

    private int at(int index) {
        return index < points.length ? points[index] : ' ';
    }

    private String text(int from, int to) {
        return new String(points, from, to - from);
    }

    private static boolean isDigit(int point) {
        return point >= '0' && point <= '9';
    }

    private static boolean isWordStart(int point) {
        return point == '_' || Character.isLetter(point);
    }

    private static boolean isWordPart(int point) {
        return Character.isUnicodeIdentifierPart(point) && !Character.isIdentifierIgnorable(point);
    }
}
