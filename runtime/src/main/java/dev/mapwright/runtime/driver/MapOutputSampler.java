package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.shuffle.TotalOrder;
import dev.mapwright.runtime.sort.PackedBlocks;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.task.JobInputFormat;
import dev.mapwright.runtime.task.TaggedSplit;
import dev.mapwright.runtime.task.Task;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * Draws a seeded sample of a job's real map output, by running its mappers in the client over the start of splits that
 * are spread through the input. It reads a bounded amount, however large the input is.
 */
final class MapOutputSampler {
    private static final int MIN_SPLITS = 12;
    private static final int MAX_SPLITS = 2000;
    private static final int KEYS_PER_REDUCER = 100;
    private static final int MIN_KEYS = 4000;
    private static final int[] BLOCKS_PER_SPLIT = {1, 16};

    private final Job job;
    private final int wanted;
    private final List<Bytes> sample = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private long seen;
    private boolean readEverything;

    MapOutputSampler(Job job) {
        this.job = job;
        wanted = Math.max(MIN_KEYS, KEYS_PER_REDUCER * job.getNumReduceTasks());
    }

    List<Bytes> sample() throws IOException, InterruptedException {
        Configuration configuration = new JobConf(job.getConfiguration());
        Task.IS_SAMPLING.set(configuration, true);
        configuration.setInt(MRJobConfig.NUM_REDUCES, 1);
        List<InputSplit> splits = splits(configuration);
        // Where a filter leaves few rows, a second look reads further.
        for (int blocks : BLOCKS_PER_SPLIT) {
            sample.clear();
            seen = 0;
            readEverything = true;
            for (InputSplit split : splits) {
                map(configuration, (TaggedSplit) split, blocks);
            }
            if (readEverything || seen >= (long) KEYS_PER_REDUCER * job.getNumReduceTasks()) {
                break;
            }
        }
        return sample;
    }

    private List<InputSplit> splits(Configuration configuration) throws IOException {
        int count = Math.min(MAX_SPLITS, Math.max(MIN_SPLITS, 4 * job.getNumReduceTasks()));
        List<InputSplit> tagged = new ArrayList<>();
        for (Input input : Input.allOf(configuration)) {
            Configuration settings = input.configuration();
            RowInputFormat.SAMPLE_SPLITS.set(settings, (long) count);
            List<InputSplit> all = JobInputFormat.splitsOf(input, settings);
            int taken = Math.min(count, all.size());
            JobInputFormat.tag(
                    input,
                    IntStream.range(0, taken)
                            .mapToObj(index -> all.get((int) ((long) index * all.size() / taken)))
                            .toList(),
                    tagged);
        }
        return tagged;
    }

    private void map(Configuration configuration, TaggedSplit split, int blocks)
            throws IOException, InterruptedException {
        TaskAttemptID attempt = new TaskAttemptID("sample", 0, TaskType.MAP, 0, 0);
        try (RecordReader<NullWritable, InputRows> reader =
                new JobInputFormat().createRecordReader(split, new TaskAttemptContextImpl(configuration, attempt))) {
            MapContextImpl<NullWritable, InputRows, BytesWritable, BytesWritable> context =
                    new MapContextImpl<>(
                            configuration,
                            attempt,
                            reader,
                            new Collector(),
                            null,
                            new TaskAttemptContextImpl.DummyReporter(),
                            split) {
                        private int left = blocks;

                        @Override
                        public boolean nextKeyValue() throws IOException, InterruptedException {
                            readEverything &= left > 0;
                            return left-- > 0 && super.nextKeyValue();
                        }
                    };
            reader.initialize(split, context);
            split.input(configuration)
                    .newMapper()
                    .run(new WrappedMapper<NullWritable, InputRows, BytesWritable, BytesWritable>()
                            .getMapContext(context));
        }
    }

    /** Keeps each record of the shuffled blocks with equal chance. */
    private final class Collector extends RecordWriter<BytesWritable, BytesWritable> {
        private final RecordView record = new RecordView();

        @Override
        public void write(BytesWritable firstKey, BytesWritable packed) {
            ByteBuilder block = new ByteBuilder();
            PackedBlocks.unpack(new ByteBuilder().appendUnpadded(packed.getBytes(), 0, packed.getLength()), block);
            for (int position = 0; position < block.length(); position = record.end()) {
                record.moveTo(block.array(), position);
                long place = random.nextLong(++seen);
                if (sample.size() < wanted) {
                    sample.add(TotalOrder.sampleOf(record));
                } else if (place < wanted) {
                    sample.set((int) place, TotalOrder.sampleOf(record));
                }
            }
        }

        @Override
        public void close(TaskAttemptContext context) {}
    }
}
