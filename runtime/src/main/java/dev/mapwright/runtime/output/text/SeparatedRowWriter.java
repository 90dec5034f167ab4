package dev.mapwright.runtime.output.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Prints a row's fields with a separator between them. A subclass refuses or quotes what would be misread. */
public abstract class SeparatedRowWriter extends PrintingRowWriter {
    private static final long LINE_FEEDS = EightBytes.repeat('\n');
    private static final long RETURNS = EightBytes.repeat('\r');

    protected final Literal separator;
    private final Schema schema;
    private final int lastField;
    private final Utf8 nullText;
    private final long separatorStarts;
    private final long otherSpecials;
    private final boolean plainCanHoldSeparator;
    private final @Nullable Repertoire repertoire;

    /** Makes a writer for which one more byte is special, besides line breaks and the separator's first. */
    protected SeparatedRowWriter(Configuration configuration, String separator, char otherSpecial) throws JobException {
        this.separator = new Literal(separator);
        schema = RowOutputFormat.schema(configuration);
        lastField = schema.size() - 1;
        nullText = Utf8.of(SeparatedOutputFormat.NULL_TEXT.get(configuration));
        separatorStarts = EightBytes.repeat(this.separator.firstByte());
        otherSpecials = EightBytes.repeat(otherSpecial);
        plainCanHoldSeparator =
                Character.isLetterOrDigit(separator.charAt(0)) || "+-.: ".indexOf(separator.charAt(0)) >= 0;
        Charset charset = SeparatedOutputFormat.charset(configuration);
        repertoire = charset.equals(UTF_8) ? null : new Repertoire(charset);
        Utf8 fixed = Utf8.of(separator + nullText + "\n");
        if (repertoire != null && repertoire.firstMissing(fixed.array(), 0, fixed.end()) >= 0) {
            throw new JobException("the output's separator and null_text cannot be written in " + charset);
        }
    }

    /** Makes the value that was printed from a position on safe, or throws. */
    protected abstract void protect(int start, Content content);

    @Override
    protected final int beginField() {
        return out.length();
    }

    @Override
    protected final void endField(int start, Content content) {
        int missing = repertoire == null ? -1 : repertoire.firstMissing(out.array(), start, out.length());
        if (missing >= 0) {
            throw refuse(
                    start,
                    "has the character " + BadRecordException.quote(Character.toString(missing))
                            + ", which the output's encoding, " + repertoire + ", cannot hold; use encoding: UTF-8");
        }
        protect(start, content);
        if (!isLastField()) {
            separator.appendTo(out);
        }
    }

    @Override
    protected final void printNull() {
        out.append(nullText);
    }

    @Override
    protected final void printString(Utf8 value) {
        out.append(value);
    }

    protected final boolean isLastField() {
        return field() == lastField;
    }

    /** A quick test that most values fail, and that those which need a closer look pass. */
    protected final boolean hasSpecialBytes(int start, Content content) {
        if (content == Content.PLAIN && !plainCanHoldSeparator) {
            return false;
        }
        byte[] array = out.array();
        int end = out.length();
        for (int position = start; position < end; position += Long.BYTES) {
            long word = EightBytes.get(array, position);
            long marks = EightBytes.matches(word, LINE_FEEDS)
                    | EightBytes.matches(word, RETURNS)
                    | EightBytes.matches(word, separatorStarts)
                    | EightBytes.matches(word, otherSpecials);
            if (position + EightBytes.firstMarked(marks) < Math.min(end, position + Long.BYTES)) {
                return true;
            }
        }
        return false;
    }

    protected final boolean hasLineBreak(int start) {
        int end = out.length();
        return EightBytes.indexOf(out.array(), start, end, '\n') < end
                || EightBytes.indexOf(out.array(), start, end, '\r') < end;
    }

    /** Whether a reader would find a separator that starts inside the value, perhaps running into the real one. */
    protected final boolean formsSeparator(int start) {
        int end = out.length();
        if (!isLastField()) {
            separator.appendTo(out);
        }
        boolean found = separator.indexIn(out.array(), start, out.length()) < end;
        out.setLength(end);
        return found;
    }

    /** Whether the value is the same as a {@code null_text} that is not empty. */
    protected final boolean readsAsNull(int start) {
        int length = out.length() - start;
        return length > 0
                && length == nullText.length()
                && EightBytes.equal(out.array(), start, nullText.array(), 0, length);
    }

    protected final BadRecordException refuse(int start, String reason) {
        String value = new String(out.array(), start, out.length() - start, UTF_8);
        return new BadRecordException(BadRecordException.quote(value) + " " + reason).inField(schema.name(field()), 0);
    }
}
