package dev.mapwright.runtime.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.BadRecordException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** Looks up the encodings that specs name. */
public final class Encodings {
    /** In these, the bytes of CR and LF are never part of another character, and a line needs nothing before it. */
    private static final Pattern LINE_BY_LINE =
            Pattern.compile("GB.*|Big5.*|Shift_JIS|windows-31j|EUC-.*|x-mswin-936|x-windows-9(49|50)");

    private Encodings() {}

    public static Charset named(String name) throws JobException {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new JobException(
                    "encoding " + BadRecordException.quote(name)
                            + " is not known; use a name such as UTF-8, windows-1252, GBK or Shift_JIS",
                    unknown);
        }
    }

    /** Whether reading can start at any byte, and be right from the next end of a record on. */
    static boolean canStartAnywhere(Charset charset, boolean endsAtLines) {
        return charset.equals(UTF_8)
                || (charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1)
                || (endsAtLines && LINE_BY_LINE.matcher(charset.name()).matches());
    }
}
