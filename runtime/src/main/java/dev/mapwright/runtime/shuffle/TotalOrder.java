package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.value.Bytes;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** Asks for part files that are in order one after another, and carries the boundaries between them. */
public final class TotalOrder {
    /** Longer boundaries are cut, which can cost balance but never order. */
    private static final int MAX_BOUNDARY_LENGTH = 4096;

    private static final Setting<Boolean> WANTED = Setting.flag("shuffle.total-order", false);
    private static final Setting<List<Bytes>> BOUNDARIES = Setting.list(
            "shuffle.boundaries",
            Bytes::toString,
            digits -> Bytes.copyOf(HexFormat.of().parseHex(digits)));

    private TotalOrder() {}

    /** The job's reducers get ranges, chosen from a sample of its map output just before it is submitted. */
    public static void partitionBySample(Job job) {
        WANTED.set(job.getConfiguration(), true);
    }

    public static boolean isWanted(Configuration configuration) {
        return WANTED.get(configuration);
    }

    /** Cuts a sample of record keys into equal shares. */
    public static void setBoundaries(Configuration configuration, List<Bytes> sample, int partitions) {
        List<Bytes> sorted = sample.stream().sorted().toList();
        BOUNDARIES.set(
                configuration,
                IntStream.range(1, sorted.isEmpty() ? 1 : partitions)
                        .mapToObj(partition -> sorted.get((int) ((long) partition * sorted.size() / partitions)))
                        .toList());
    }

    /** A copy of a record's key for the sample. */
    public static Bytes sampleOf(RecordView record) {
        int length = Math.min(record.keyLength(), MAX_BOUNDARY_LENGTH);
        return Bytes.copyOf(Arrays.copyOfRange(record.array(), record.keyStart(), record.keyStart() + length));
    }

    static List<Bytes> boundaries(Configuration configuration) {
        return BOUNDARIES.get(configuration);
    }
}
