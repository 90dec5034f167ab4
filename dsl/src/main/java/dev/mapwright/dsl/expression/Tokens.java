package dev.mapwright.dsl.expression;

import dev.mapwright.dsl.source.Range;
import java.util.List;

/** An expression's tokens, and how far they have been read. */
final class Tokens {
    private final List<Token> all;
    private int next;

    Tokens(String text) {
        all = Lexer.tokens(text);
    }

    int count() {
        return all.size();
    }

    Token peek() {
        return all.get(next);
    }

    /** The token after the next one, which must not be the end. */
    Token peekFurther() {
        return all.get(next + 1);
    }

    Token take() {
        return all.get(next++);
    }

    boolean take(String wanted) {
        boolean isThere = peek().is(wanted);
        next += isThere ? 1 : 0;
        return isThere;
    }

    void expect(String wanted, String hint) {
        if (!take(wanted)) {
            throw unexpected("`" + wanted + "`", hint);
        }
    }

    void expectEnd() {
        if (peek().kind() != Token.Kind.END) {
            throw new SyntaxException(
                    peek().range(),
                    peek().describe() + " cannot follow what is before it",
                    SyntaxHints.leftOver(peek(), all.subList(0, next)));
        }
    }

    /** Takes a type's tokens as they stand; the checker says whether they are one. */
    Syntax.Name typeName() {
        Token first = peek();
        if (first.kind() != Token.Kind.WORD) {
            throw unexpected("a type", "name a type, such as int or decimal(8,2)");
        }
        StringBuilder name = new StringBuilder(take().text());
        if (peek().is("(") || (first.is("list") && peek().is("<"))) {
            int open = 0;
            do {
                open += peek().is("(") || peek().is("<") ? 1 : peek().is(")") || peek().is(">") ? -1 : 0;
                name.append(take().text());
            } while (open > 0 && peek().kind() != Token.Kind.END);
        }
        return new Syntax.Name(since(first.range()), name.toString());
    }

    /** From a start to the last token that was taken. */
    Range since(Range start) {
        return start.to(all.get(next - 1).range());
    }

    SyntaxException unexpected(String wanted, String hint) {
        return new SyntaxException(
                peek().range(),
                "expected " + wanted + ", but "
                        + (peek().kind() == Token.Kind.END
                                ? "the expression stops here"
                                : "found " + peek().describe()),
                hint);
    }
}
