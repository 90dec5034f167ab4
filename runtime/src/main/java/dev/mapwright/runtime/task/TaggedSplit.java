package dev.mapwright.runtime.task;

import static java.util.Objects.requireNonNull;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** A split of one of a job's inputs, which knows that input and the name of the part files that its task writes. */
public final class TaggedSplit extends InputSplit implements Writable, Configurable {
    private int input;
    private String part = "";
    private @Nullable InputSplit split;
    private @Nullable Configuration configuration;

    /** For Hadoop, which then calls {@link #readFields}. */
    public TaggedSplit() {}

    TaggedSplit(int input, String part, InputSplit split) {
        this.input = input;
        this.part = part;
        this.split = split;
    }

    public Input input(Configuration job) {
        return Input.allOf(job).get(input);
    }

    /** The end of its files' names, such as {@code -m-00003}. Hadoop numbers tasks by size; this is in input order. */
    String part() {
        return part;
    }

    public InputSplit split() {
        return requireNonNull(split);
    }

    @Override
    public long getLength() throws IOException, InterruptedException {
        return split().getLength();
    }

    @Override
    public String[] getLocations() throws IOException, InterruptedException {
        return split().getLocations();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(input);
        out.writeUTF(part);
        out.writeUTF(split().getClass().getName());
        ((Writable) split()).write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        input = in.readInt();
        part = in.readUTF();
        split = ReflectionUtils.newInstance(
                getConf().getClassByNameOrNull(in.readUTF()).asSubclass(InputSplit.class), getConf());
        ((Writable) split).readFields(in);
    }

    @Override
    public void setConf(Configuration newConfiguration) {
        configuration = newConfiguration;
    }

    @Override
    public Configuration getConf() {
        return requireNonNull(configuration);
    }

    @Override
    public String toString() {
        return String.valueOf(split);
    }
}
