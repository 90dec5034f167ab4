package dev.mapwright.dsl.expression;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.source.Range;

/** An expression cannot be parsed. */
public final class SyntaxException extends RuntimeException {
    private final Code code;
    private final Range range;
    private final String hint;

    SyntaxException(Range range, String message, String hint) {
        this(Code.EXPRESSION_SYNTAX, range, message, hint);
    }

    SyntaxException(Code code, Range range, String message, String hint) {
        super(message, null, false, false);
        this.code = code;
        this.range = range;
        this.hint = hint;
    }

    public Code code() {
        return code;
    }

    public Range range() {
        return range;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    public String hint() {
        return hint;
    }
}
