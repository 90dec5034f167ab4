package dev.mapwright.runtime.input.text;

/** Ends records at LF, CRLF or CR. */
final class LineEnds implements RecordEnds {
    private final ByteMarks marks = new ByteMarks();
    private byte[] array = new byte[0];
    private int limit;

    @Override
    public void load(byte[] array, int limit) {
        this.array = array;
        this.limit = limit;
        marks.markLineEnds(array, limit);
    }

    @Override
    public int find(int start) {
        return marks.next(start);
    }

    @Override
    public int skipTerminator(int end) {
        return array[end] == '\r' && array[end + 1] == '\n' && end + 1 < limit ? end + 2 : end + 1;
    }
}
