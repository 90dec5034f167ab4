package dev.mapwright.runtime.sort;

/**
 * The bits of a word that one pass of a radix sort looks at: the highest that differ among the words, in up to three
 * stretches. In text most bits are alike, and digits or letters would otherwise take two or three times the passes.
 */
record Digit(int highShift, int highMask, int middleShift, int middleMask, int lowShift, int lowMask) {
    private static final int STRETCHES = 3;

    static Digit within(long differing, int mostBits) {
        int[] starts = new int[STRETCHES];
        int[] widths = new int[STRETCHES];
        long rest = differing;
        int total = 0;
        for (int stretch = 0; stretch < STRETCHES && rest != 0 && total < mostBits; stretch++) {
            int skipped = Long.numberOfLeadingZeros(rest);
            // The last stretch takes all the bits that are left, alike or not.
            int length = stretch == STRETCHES - 1 ? Long.SIZE - skipped : Long.numberOfLeadingZeros(~(rest << skipped));
            widths[stretch] = Math.min(length, mostBits - total);
            starts[stretch] = Long.SIZE - skipped - widths[stretch];
            rest &= (1L << starts[stretch]) - 1;
            total += widths[stretch];
        }
        int middlePlace = widths[2];
        int highPlace = widths[1] + widths[2];
        return new Digit(
                starts[0] - highPlace,
                ((1 << widths[0]) - 1) << highPlace,
                starts[1] - middlePlace,
                ((1 << widths[1]) - 1) << middlePlace,
                starts[2],
                (1 << widths[2]) - 1);
    }

    int largest() {
        return highMask | middleMask | lowMask;
    }

    /** Words order as signed numbers. */
    int of(long word) {
        long bits = word ^ Long.MIN_VALUE;
        return ((int) (bits >>> highShift) & highMask)
                | ((int) (bits >>> middleShift) & middleMask)
                | ((int) (bits >>> lowShift) & lowMask);
    }
}
