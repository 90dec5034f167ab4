package dev.mapwright.runtime.output;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.Arrays;
import java.util.HexFormat;

/** Builds a route from the spec's own text and from values, which are escaped so that data stays in the output. */
public final class RoutePath {
    /** The longest name of a file, less room for {@code -r-00000} and extensions. */
    private static final int MAX_NAME_BYTES = 220;

    private static final Utf8 NO_VALUE = Utf8.of("__HIVE_DEFAULT_PARTITION__");
    private static final boolean[] ESCAPED = new boolean[256];

    static {
        Arrays.fill(ESCAPED, 0, ' ', true);
        "\"#%'*/:=?\\{[]^\u007F".chars().forEach(special -> ESCAPED[special] = true);
    }

    private final ByteBuilder path = new ByteBuilder();
    private final Utf8 view = new Utf8();

    public RoutePath begin() {
        path.clear();
        return this;
    }

    public RoutePath text(Utf8 text) {
        path.append(text);
        return this;
    }

    /** Escapes as Hive does, and also a name's leading dot or underscore, which would hide it or leave the folder. */
    public RoutePath value(Utf8 value) {
        Utf8 text = value.isEmpty() ? NO_VALUE : value;
        for (int position = text.start(); position < text.end(); position++) {
            int character = text.array()[position] & 0xFF;
            if (ESCAPED[character] || ((character == '.' || character == '_') && startsName())) {
                path.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) character));
            } else {
                path.append(character);
            }
        }
        return this;
    }

    private boolean startsName() {
        return path.length() == 0 || path.array()[path.length() - 1] == '/';
    }

    public Utf8 end() {
        for (int start = 0; path.length() - start > MAX_NAME_BYTES; ) {
            int end = EightBytes.indexOf(path.array(), start, path.length(), '/');
            if (end - start > MAX_NAME_BYTES) {
                throw new BadRecordException("the route " + BadRecordException.quote(path) + " has a name of more than "
                        + MAX_NAME_BYTES + " bytes, which file systems refuse");
            }
            start = end + 1;
        }
        return path.view(view);
    }
}
