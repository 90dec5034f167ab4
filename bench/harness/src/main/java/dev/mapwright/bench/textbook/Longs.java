package dev.mapwright.bench.textbook;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Reducer;

/** A row of whole numbers. Rows are added up position by position. */
final class Longs implements Writable {
    long[] values;

    Longs() {
        this(new long[0]);
    }

    Longs(long... values) {
        this.values = values;
    }

    static Longs total(Iterable<Longs> parts) {
        long[] total = {};
        for (Longs part : parts) {
            total = total.length == 0 ? new long[part.values.length] : total;
            for (int index = 0; index < total.length; index++) {
                total[index] = Math.addExact(total[index], part.values[index]);
            }
        }
        return new Longs(total);
    }

    @Override
    public void write(DataOutput output) throws IOException {
        WritableUtils.writeVInt(output, values.length);
        for (long value : values) {
            WritableUtils.writeVLong(output, value);
        }
    }

    @Override
    public void readFields(DataInput input) throws IOException {
        int length = WritableUtils.readVInt(input);
        values = length == values.length ? values : new long[length];
        for (int index = 0; index < length; index++) {
            values[index] = WritableUtils.readVLong(input);
        }
    }

    @Override
    public String toString() {
        return Arrays.stream(values).mapToObj(Long::toString).collect(Collectors.joining("\t"));
    }

    static final class Adder extends Reducer<Text, Longs, Text, Longs> {
        @Override
        protected void reduce(Text key, Iterable<Longs> parts, Context context)
                throws IOException, InterruptedException {
            context.write(key, total(parts));
        }
    }
}
