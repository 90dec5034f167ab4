package dev.mapwright.runtime.value;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The current record cannot be read or computed. It has no stack trace, because a job may skip millions. */
public final class BadRecordException extends RuntimeException {
    private static final int MAX_QUOTED_LENGTH = 200;

    private final @Nullable String field;
    private final int specLine;

    /** The reason names the value and, where there is one, the way out. It does not name the file or the field. */
    public BadRecordException(String reason) {
        this(reason, null, 0);
    }

    private BadRecordException(String reason, @Nullable String field, int specLine) {
        super(reason, null, false, false);
        this.field = field;
        this.specLine = specLine;
    }

    /** The same fault, blamed on a field that the spec declares at a line (0 when the line is not known). */
    public BadRecordException inField(@Nullable String name, int line) {
        return new BadRecordException(reason(), name, line);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    public @Nullable String field() {
        return field;
    }

    public int specLine() {
        return specLine;
    }

    /** Quotes data for a message: cut short, and with control characters made visible and harmless. */
    public static String quote(Object value) {
        StringBuilder quoted = new StringBuilder("\"");
        String text = value.toString();
        text.codePoints().limit(MAX_QUOTED_LENGTH).forEach(point -> {
            switch (point) {
                case '\t' -> quoted.append("\\t");
                case '\n' -> quoted.append("\\n");
                case '\r' -> quoted.append("\\r");
                default ->
                    quoted.append(
                            Character.isISOControl(point)
                                    ? String.format("\\u%04x", point)
                                    : Character.toString(point));
            }
        });
        return quoted.append(text.codePointCount(0, text.length()) > MAX_QUOTED_LENGTH ? "...\"" : "\"")
                .toString();
    }
}
