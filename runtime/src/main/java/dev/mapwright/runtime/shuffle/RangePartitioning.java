package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.value.Bytes;
import java.util.List;

/** Gives each reducer a range of keys, or of rows when there is no key, so that the part files are in order. */
final class RangePartitioning implements Partitioning {
    private final Bytes[] boundaries;
    private int turn;

    RangePartitioning(List<Bytes> boundaries) {
        this.boundaries = boundaries.toArray(Bytes[]::new);
    }

    @Override
    public int partitionOf(Bytes key, Bytes row) {
        Bytes ordered = key.isEmpty() ? row : key;
        int low = 0;
        int high = boundaries.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (boundaries[middle].compareTo(ordered) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return key.isEmpty() ? spreadEqualRows(row, low) : low;
    }

    /** A row that is a boundary may go to either side of it, so a very common one is shared out. */
    private int spreadEqualRows(Bytes row, int first) {
        int last = first;
        while (last < boundaries.length && boundaries[last].equals(row)) {
            last++;
        }
        return last == first ? first : first + Math.floorMod(turn++, last - first + 1);
    }
}
