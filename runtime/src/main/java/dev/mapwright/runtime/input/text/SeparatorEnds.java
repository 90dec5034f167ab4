package dev.mapwright.runtime.input.text;

/** Ends records at a text, matched from the left. */
final class SeparatorEnds implements RecordEnds {
    private final Literal separator;
    private final boolean isMidFile;
    private byte[] array = new byte[0];
    private int limit;

    /**
     * Makes a finder for one reader.
     *
     * @param isMidFile whether to take only a separator that no earlier one overlaps. Whatever came before the buffer,
     *     such a one ends a record, while the second {@code ||} of {@code |||} may not.
     */
    SeparatorEnds(Literal separator, boolean isMidFile) {
        this.separator = separator;
        this.isMidFile = isMidFile;
    }

    @Override
    public void load(byte[] array, int limit) {
        this.array = array;
        this.limit = limit;
    }

    @Override
    public int find(int start) {
        int end = separator.indexIn(array, start, limit);
        int earlier = start - 1;
        while (isMidFile && end < limit && end - earlier < separator.length()) {
            earlier = end;
            end = separator.indexIn(array, end + 1, limit);
        }
        return end;
    }

    @Override
    public int skipTerminator(int end) {
        return end + separator.length();
    }
}
