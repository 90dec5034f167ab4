package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/**
 * The words of a string, as views of it. Each 64 bytes become a mask with a bit for each byte, and the words are read
 * off its edges, so no branch depends on how long a word is.
 */
public final class Words {
    private static final long SPACES = EightBytes.repeat(' ');
    private static final long VERTICAL_TABS = EightBytes.repeat(0x0B);
    private static final long FROM_TAB = EightBytes.repeat(0x80 - '\t');
    private static final long AFTER_RETURN = EightBytes.repeat(0x7F - '\r');
    /** Multiplying by it moves the high bits of all eight bytes into the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    private final ValueList words = new ValueList();

    @SpecFunction(
            value = "words(s string) -> list<string>",
            description = "The words between spaces, tabs, line breaks and form feeds. None is empty.",
            example = "words(' to be  or') => [\"to\",\"be\",\"or\"]")
    public ValueList of(Utf8 text) {
        byte[] array = text.array();
        int end = text.end();
        words.clearAsViewOf(array, FieldType.STRING);
        long isOpen = 0;
        int wordStart = 0;
        for (int base = text.start(); base < end; base += Long.SIZE) {
            long inWord = wordBytes(array, base, Math.min(end - base, Long.SIZE));
            long afterWordByte = (inWord << 1) | isOpen;
            long starts = inWord & ~afterWordByte;
            long ends = ~inWord & afterWordByte;
            if (isOpen != 0 && ends != 0) {
                words.addRange(wordStart, base + Long.numberOfTrailingZeros(ends));
                ends &= ends - 1;
            }
            for (; ends != 0; ends &= ends - 1, starts &= starts - 1) {
                words.addRange(base + Long.numberOfTrailingZeros(starts), base + Long.numberOfTrailingZeros(ends));
            }
            wordStart = starts == 0 ? wordStart : base + Long.numberOfTrailingZeros(starts);
            isOpen = inWord >>> 63;
        }
        if (isOpen != 0) {
            words.addRange(wordStart, end);
        }
        return words;
    }

    /** A bit for each of up to 64 bytes, set when it belongs to a word. */
    private static long wordBytes(byte[] array, int start, int count) {
        long separators = 0;
        // Two words at a time, which the padding allows.
        for (int done = 0; done < count; done += 2 * Long.BYTES) {
            long low = separators(EightBytes.get(array, start + done));
            long high = separators(EightBytes.get(array, start + done + Long.BYTES));
            separators |= (low | (high << Long.BYTES)) << done;
        }
        return ~separators & (-1L >>> -count);
    }

    private static long separators(long word) {
        long low = word & ~EightBytes.HIGH_BITS;
        long controls = (low + FROM_TAB) & ~(low + AFTER_RETURN) & ((low ^ VERTICAL_TABS) + ~EightBytes.HIGH_BITS);
        long spaces = ~((low ^ SPACES) + ~EightBytes.HIGH_BITS);
        return (((controls | spaces) & ~word & EightBytes.HIGH_BITS) * GATHER) >>> 56;
    }
}
