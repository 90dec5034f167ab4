package dev.mapwright.dsl.expression;

import dev.mapwright.dsl.source.Range;

/** A word, literal or symbol of an expression. */
record Token(Kind kind, String text, Range range) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        PARAMETER,
        NUMBER,
        TEXT,
        ESCAPED_TEXT,
        SYMBOL,
        END
    }

    /** Whether it is this symbol, or this word in any case. */
    boolean is(String wanted) {
        return (kind == Kind.SYMBOL || kind == Kind.WORD) && text.equalsIgnoreCase(wanted);
    }

    String describe() {
        return kind == Kind.TEXT || kind == Kind.ESCAPED_TEXT ? "'" + text + "'" : "`" + text + "`";
    }
}
