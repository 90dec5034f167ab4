package dev.mapwright.runtime.output;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import org.apache.hadoop.io.MD5Hash;

/** The sixteen bytes that stand between the blocks of a SequenceFile or an Avro file. */
public final class SyncMarker {
    private SyncMarker() {}

    /**
     * A digest of how the file begins, so that a run writes the same bytes each time. A constant would not do: a
     * record that held another such file would hold the marker, and be cut there.
     */
    public static byte[] of(String header, Bytes firstRecords) {
        return MD5Hash.digest(new ByteBuilder()
                        .append(header)
                        .append(firstRecords)
                        .view(new Bytes())
                        .toArray())
                .getDigest();
    }
}
