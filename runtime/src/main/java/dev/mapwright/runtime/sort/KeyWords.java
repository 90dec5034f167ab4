package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;

/**
 * A key as two words. A key of up to twelve bytes lies whole in them: eight bytes in the head, and four in the high half
 * of the tag. For a longer key, its hash and its length stand in for those. No key may be a prefix of another.
 */
final class KeyWords {
    /** The bits of a tag that are 0, for its holder to keep a number in. */
    static final long FREE_BITS = 0x7FFFFFFFL;

    static final long LONG_KEY = 1L << 31;

    private static final int INLINE_LENGTH = 12;

    private KeyWords() {}

    static long head(Bytes key) {
        return key.length() > INLINE_LENGTH
                ? EightBytes.hash(key.array(), key.start(), key.length())
                : EightBytes.get(key.array(), key.start()) & EightBytes.firstMask(key.length());
    }

    static long tag(Bytes key) {
        int length = key.length();
        return length > INLINE_LENGTH
                ? ((long) length << 32) | LONG_KEY
                : (EightBytes.get(key.array(), key.start() + Long.BYTES) & EightBytes.secondMask(length)) << 32;
    }

    /** Spreads keys evenly below a bound. Keys that are close below one bound are close below any other. */
    static int place(long head, long tag, int bound) {
        return (int) (((EightBytes.mix(head + tag * 0x2545F491L) >>> 24 & 0xFFFFFFFFL) * bound) >>> 32);
    }

    static boolean isLong(long tag) {
        return (tag & LONG_KEY) != 0;
    }

    static int freeBits(long word) {
        return (int) (word & FREE_BITS);
    }
}
