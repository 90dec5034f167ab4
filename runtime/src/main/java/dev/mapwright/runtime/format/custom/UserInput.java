package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.config.JobException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** A user's InputFormat, whichever of Hadoop's two APIs it is written for. */
sealed interface UserInput {
    /** A split's records. Moving on puts the next key and value in the array. */
    record Records(Step step, UserClass.Call<Float> progress, Closeable reader) {}

    interface Step {
        boolean next(@Nullable Object[] keyAndValue) throws IOException, InterruptedException;
    }

    /** Only the older API takes a wish for the number of splits. */
    List<InputSplit> splits(Job job, int wanted) throws IOException, InterruptedException;

    Records open(Object split, TaskAttemptContext context) throws IOException, InterruptedException;

    static UserInput of(UserClass user, Object format) throws JobException {
        if (format instanceof InputFormat<?, ?> current) {
            return new Current(current);
        }
        if (format instanceof org.apache.hadoop.mapred.InputFormat<?, ?> older) {
            return new Older<>(older);
        }
        throw new JobException(user.name() + " is not an InputFormat; it must extend " + InputFormat.class.getName());
    }

    /** Of {@code org.apache.hadoop.mapreduce}. */
    record Current(InputFormat<?, ?> format) implements UserInput {
        @Override
        public List<InputSplit> splits(Job job, int wanted) throws IOException, InterruptedException {
            List<InputSplit> splits = new ArrayList<>();
            for (InputSplit split : format.getSplits(job)) {
                splits.add(new CustomSplit(split, split.getLength(), split.getLocations(), job.getConfiguration()));
            }
            return splits;
        }

        @Override
        public Records open(Object split, TaskAttemptContext context) throws IOException, InterruptedException {
            RecordReader<?, ?> reader = format.createRecordReader((InputSplit) split, context);
            reader.initialize((InputSplit) split, context);
            Step step = keyAndValue -> {
                if (!reader.nextKeyValue()) {
                    return false;
                }
                keyAndValue[0] = reader.getCurrentKey();
                keyAndValue[1] = reader.getCurrentValue();
                return true;
            };
            return new Records(step, reader::getProgress, reader);
        }
    }

    /** Of {@code org.apache.hadoop.mapred}. */
    record Older<K, V>(org.apache.hadoop.mapred.InputFormat<K, V> format) implements UserInput {
        @Override
        public List<InputSplit> splits(Job job, int wanted) throws IOException {
            List<InputSplit> splits = new ArrayList<>();
            for (var split : format.getSplits(new JobConf(job.getConfiguration()), wanted)) {
                splits.add(new CustomSplit(split, split.getLength(), split.getLocations(), job.getConfiguration()));
            }
            return splits;
        }

        @Override
        public Records open(Object split, TaskAttemptContext context) throws IOException {
            var reader = format.getRecordReader(
                    (org.apache.hadoop.mapred.InputSplit) split,
                    new JobConf(context.getConfiguration()),
                    Reporter.NULL);
            K key = reader.createKey();
            V value = reader.createValue();
            Step step = keyAndValue -> {
                keyAndValue[0] = key;
                keyAndValue[1] = value;
                return reader.next(key, value);
            };
            return new Records(step, reader::getProgress, reader);
        }
    }
}
