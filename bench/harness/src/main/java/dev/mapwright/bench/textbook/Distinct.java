package dev.mapwright.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Shuffles whole lines as keys. */
public final class Distinct extends Mapper<LongWritable, Text, Text, NullWritable> {
    static void main() throws Exception {
        Jobs.runCombining(Jobs.create("pairs", "out", Distinct.class, Text.class, NullWritable.class), Once.class);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        context.write(line, NullWritable.get());
    }

    static final class Once extends Reducer<Text, NullWritable, Text, NullWritable> {
        @Override
        protected void reduce(Text line, Iterable<NullWritable> repeats, Context context)
                throws IOException, InterruptedException {
            context.write(line, NullWritable.get());
        }
    }
}
