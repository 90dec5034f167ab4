package dev.mapwright.bench.textbook;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Keeps the lines that match, with no shuffle. */
public final class Grep extends Mapper<LongWritable, Text, Text, NullWritable> {
    private final Matcher matcher = Pattern.compile("q[a-e]+z").matcher("");

    static void main() throws Exception {
        Jobs.runMapOnly(Jobs.create("words", "out", Grep.class, Text.class, NullWritable.class));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        if (matcher.reset(line.toString()).find()) {
            context.write(line, NullWritable.get());
        }
    }
}
