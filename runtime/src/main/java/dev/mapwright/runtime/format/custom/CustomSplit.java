package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.input.file.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/** A user's split, serialised as Hadoop would, so that it is unpacked only where a failure can be reported. */
public final class CustomSplit extends InputSplit implements Writable {
    private String className = "";
    private String description = "";
    private byte[] content = new byte[0];
    private long length;
    private String[] locations = new String[0];

    /** For Hadoop, which then calls {@link #readFields}. */
    public CustomSplit() {}

    @SuppressWarnings("unchecked")
    <T> CustomSplit(T split, long length, String @Nullable [] locations, Configuration configuration)
            throws IOException {
        this.length = length;
        this.locations = locations == null ? new String[0] : locations;
        className = split.getClass().getName();
        description = split instanceof FileSplit file
                ? describe(file)
                : String.valueOf(split).strip();
        Serializer<T> serializer = new SerializationFactory(configuration).getSerializer((Class<T>) split.getClass());
        if (serializer == null) {
            throw new IOException("its split " + className + " must implement Writable");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        serializer.open(bytes);
        serializer.serialize(split);
        serializer.close();
        content = bytes.toByteArray();
    }

    private static String describe(FileSplit split) {
        return InputFiles.describe(split.getPath()) + (split.getStart() == 0 ? "" : " from byte " + split.getStart());
    }

    Object unpack(Configuration configuration) throws IOException, ClassNotFoundException {
        Deserializer<?> deserializer =
                new SerializationFactory(configuration).getDeserializer(configuration.getClassByName(className));
        deserializer.open(new ByteArrayInputStream(content));
        return deserializer.deserialize(null);
    }

    @Override
    public long getLength() {
        return length;
    }

    /** Hadoop asks only before it sends the split, so they are not written. */
    @Override
    public String[] getLocations() {
        return locations.clone();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeString(out, className);
        WritableUtils.writeString(out, description);
        out.writeLong(length);
        out.writeInt(content.length);
        out.write(content);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        className = WritableUtils.readString(in);
        description = WritableUtils.readString(in);
        length = in.readLong();
        content = new byte[in.readInt()];
        in.readFully(content);
    }

    @Override
    public String toString() {
        return description;
    }
}
