package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.Scratch;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * What tasks did, summed. Each task commits its own as a file, because Hadoop allows only 120 counters, and so a failed
 * or speculative attempt counts for nothing.
 */
public final class TaskReport {
    /** How many bad records are described in a summary. */
    public static final int MAX_EXAMPLES = 5;

    private final SortedMap<String, Long> counters = new TreeMap<>();
    private final SortedMap<String, Long> written = new TreeMap<>();
    private final List<String> examples = new ArrayList<>();
    long read;
    long blank;
    long bad;
    /** The most records that any one reducer got, and how many they all got. */
    long mostShuffled;

    long shuffled;

    public long read() {
        return read;
    }

    public long blank() {
        return blank;
    }

    public long bad() {
        return bad;
    }

    /** The busiest reducer's share of the shuffled records. */
    public double busiestShare() {
        return mostShuffled / (double) Math.max(1, shuffled);
    }

    /** The spec's counters, by name. */
    public SortedMap<String, Long> counters() {
        return counters;
    }

    /** Rows written, by the output's name. */
    public SortedMap<String, Long> written() {
        return written;
    }

    /** The first few bad records, described. */
    public List<String> examples() {
        return examples;
    }

    public void add(TaskReport other) {
        read += other.read;
        blank += other.blank;
        bad += other.bad;
        shuffled += other.shuffled;
        mostShuffled = Math.max(mostShuffled, other.mostShuffled);
        other.counters.forEach((name, count) -> counters.merge(name, count, Long::sum));
        other.written.forEach((name, count) -> written.merge(name, count, Long::sum));
        other.examples.stream().limit(MAX_EXAMPLES - examples.size()).forEach(examples::add);
    }

    /** Sums the reports that a job's tasks committed. */
    public static TaskReport ofJob(Configuration job) throws IOException {
        FileSystem fileSystem = folder(job).getFileSystem(job);
        FileStatus[] files =
                fileSystem.listStatus(folder(job), file -> file.getName().startsWith("report"));
        Arrays.sort(files);
        TaskReport total = new TaskReport();
        for (FileStatus file : files) {
            try (FSDataInputStream in = fileSystem.open(file.getPath())) {
                total.add(readFrom(in));
            }
        }
        return total;
    }

    private static Path folder(Configuration job) {
        return new Path(Scratch.jobFolder(job), "reports");
    }

    static FileOutputCommitter committer(TaskAttemptContext context) throws IOException {
        return new FileOutputCommitter(folder(context.getConfiguration()), context);
    }

    void write(TaskAttemptContext context, String part) throws IOException {
        Path file = new Path(committer(context).getWorkPath(), "report" + part);
        try (DataOutputStream out =
                file.getFileSystem(context.getConfiguration()).create(file)) {
            for (long number : new long[] {read, blank, bad, shuffled}) {
                out.writeLong(number);
            }
            writeCounts(out, counters);
            writeCounts(out, written);
            WritableUtils.writeStringArray(out, examples.toArray(String[]::new));
        }
    }

    private static TaskReport readFrom(DataInput in) throws IOException {
        TaskReport report = new TaskReport();
        report.read = in.readLong();
        report.blank = in.readLong();
        report.bad = in.readLong();
        report.shuffled = in.readLong();
        report.mostShuffled = report.shuffled;
        readCounts(in, report.counters);
        readCounts(in, report.written);
        report.examples.addAll(List.of(WritableUtils.readStringArray(in)));
        return report;
    }

    private static void writeCounts(DataOutput out, Map<String, Long> counts) throws IOException {
        out.writeInt(counts.size());
        for (Map.Entry<String, Long> count : counts.entrySet()) {
            WritableUtils.writeString(out, count.getKey());
            out.writeLong(count.getValue());
        }
    }

    private static void readCounts(DataInput in, Map<String, Long> counts) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            counts.put(WritableUtils.readString(in), in.readLong());
        }
    }
}
