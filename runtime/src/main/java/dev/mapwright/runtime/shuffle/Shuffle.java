package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.RunBuffer;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;

/** A mapper's side of the shuffle. For each row, fill {@link #key}, then use the writers that were made from this. */
public final class Shuffle {
    /** Bytes for a mapper's run, and as many for its combining tables. By default a share of the task's heap. */
    public static final Setting<Long> BUFFER_BYTES = Setting.number("shuffle.buffer-bytes", 0);

    /** Whether mappers combine or drop rows, so that they probably send far less than they read. */
    public static final Setting<Boolean> IS_COMBINED = Setting.flag("shuffle.combined", false);

    static final int NO_TAG = 0;
    static final Bytes NOTHING = new Bytes();

    private static final long MAX_BUFFER_BYTES = 96L << 20;
    private static final long MAX_TABLE_BYTES = 384L << 20;
    private static final long MAX_CUTOFF_BYTES = 8L << 20;
    private static final int MIN_RUN_FOR_TOP = 1 << 16;

    private final Schema keySchema;
    private final RowEncoder key;
    private final Partitioning partitioning;
    private final RunBuffer run;
    private final BlockWriter blocks;
    private final long bufferBytes;
    private final long tableBytes;
    private final List<Groups> tables = new ArrayList<>();
    private @Nullable RunFilter filter;
    private long maxRunSize = Long.MAX_VALUE;

    public Shuffle(TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context, Schema keySchema) {
        Configuration configuration = context.getConfiguration();
        int partitions = context.getNumReduceTasks();
        this.keySchema = keySchema;
        key = new RowEncoder(keySchema);
        partitioning = Partitioning.of(configuration, keySchema, partitions);
        long share = Resources.taskHeap(configuration) / 7;
        bufferBytes = BUFFER_BYTES.find(configuration).orElse(Math.min(share, MAX_BUFFER_BYTES));
        tableBytes = BUFFER_BYTES.find(configuration).orElse(Math.min(share, MAX_TABLE_BYTES));
        run = new RunBuffer(partitions, bufferBytes);
        blocks = new BlockWriter(context);
    }

    /** Declares a job's map output to be sorted blocks of rows. */
    public static void useSortedBlocks(Job job) {
        job.setMapOutputKeyClass(BytesWritable.class);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setPartitionerClass(BlockPartitioner.class);
    }

    /** The same for mappers that combine rows, or keep only a few, and so need less room for what they send. */
    public static void useCombinedBlocks(Job job) {
        useSortedBlocks(job);
        IS_COMBINED.set(job.getConfiguration(), true);
    }

    /** Checks the number of a part file. As a job's only key, it sends the row there. */
    public static int partNumber(boolean present, long number, int count) {
        if (!present || number < 0 || number >= count) {
            throw new BadRecordException(
                    "the partition is " + (present ? number : "null") + ", but must be from 0 to " + (count - 1));
        }
        return (int) number;
    }

    /** Starts the key of the group that the next rows belong to. */
    public RowWriter key() {
        return key.begin();
    }

    /** Sends keys alone, and drops the repeats that it sees. */
    public Groups distinct() {
        filter = RunFilter.withoutRepeats();
        return combining();
    }

    /** Combines the rows of each key into these aggregates. */
    public Groups combining(Aggregate... aggregates) {
        return addTable(new Groups(this, key, aggregates, (group, states) -> add(group, NO_TAG, NOTHING, states)));
    }

    /** Sends values that the reducer needs in order, counting repeats instead of sending them. */
    public RowSink tallying(int tag, Schema schema) {
        Tally tally = new Tally(this, key, keySchema, tag, schema);
        addTable(tally.groups());
        return tally;
    }

    private Groups addTable(Groups table) {
        tables.add(table);
        return table;
    }

    /** Sends whole rows, which reach the reducer in the schema's order within each group. */
    public RowSink sending(Schema schema) {
        return sending(NO_TAG, schema);
    }

    /** The same for one of several kinds of row. A group's rows arrive kind by kind, in the order of their tags. */
    public RowSink sending(int tag, Schema schema) {
        RowEncoder encoder = new RowEncoder(schema);
        return new RowSink() {
            @Override
            public RowWriter row() {
                return encoder.begin();
            }

            @Override
            public void write() throws IOException {
                Bytes group = key.record();
                Bytes row = encoder.record();
                if (filter == null || !filter.isTooLate(group, row)) {
                    add(group, tag, row, NOTHING);
                }
            }
        };
    }

    /** Sends rows of which the reducer needs only the first few of each group. */
    public RowSink sendingFirst(long count, Schema schema) {
        filter = RunFilter.first(keySchema, count, Math.min(bufferBytes / 4, MAX_CUTOFF_BYTES));
        // Short runs at first soon give cutoffs that most rows fail.
        maxRunSize = Math.max(MIN_RUN_FOR_TOP, 8 * Math.min(count, Integer.MAX_VALUE));
        return sending(schema);
    }

    long bytesForEachTable() {
        return tableBytes / tables.size();
    }

    void add(Bytes group, int tag, Bytes row, Bytes value) throws IOException {
        int keyLength = group.length() + (tag == NO_TAG ? 0 : 1) + row.length();
        ByteBuilder record = run.add(partitioning.partitionOf(group, row), keyLength, value.length())
                .append(group);
        if (tag != NO_TAG) {
            record.append(tag);
        }
        if (!row.isEmpty()) {
            record.append(row);
        }
        if (!value.isEmpty()) {
            record.append(value);
        }
        if (run.isFull() || run.size() >= maxRunSize) {
            writeRun();
        }
    }

    private void writeRun() throws IOException {
        RunFilter runFilter = filter;
        if (runFilter == null) {
            run.drain(blocks::add);
        } else {
            runFilter.startRun();
            maxRunSize = Math.min(maxRunSize, Integer.MAX_VALUE) * 3 / 2;
            run.drain((partition, record) -> {
                if (runFilter.keeps(record)) {
                    blocks.add(partition, record);
                }
            });
        }
        blocks.endBlock();
    }

    /** Writes what is still held, and returns the number of records that the task shuffled. */
    public long finish() throws IOException {
        for (Groups table : tables) {
            table.flush();
        }
        writeRun();
        return blocks.rows();
    }
}
