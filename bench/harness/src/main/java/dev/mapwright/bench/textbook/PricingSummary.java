package dev.mapwright.bench.textbook;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** TPC-H Q1, exact in scaled longs. */
public final class PricingSummary extends Mapper<LongWritable, Text, Text, Longs> {
    private final Text flags = new Text();

    static void main() throws Exception {
        Job job = Jobs.create("lineitem", "out", PricingSummary.class, Text.class, Longs.class);
        job.setCombinerClass(Longs.Adder.class);
        job.setNumReduceTasks(1);
        Jobs.run(job, Summarize.class);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] fields = line.toString().split("\\|", 12);
        if (fields[10].compareTo("1998-09-02") <= 0) {
            long price = hundredths(fields[5]);
            long discount = hundredths(fields[6]);
            long discounted = price * (100 - discount);
            flags.set(fields[8] + "\t" + fields[9]);
            context.write(
                    flags,
                    new Longs(
                            hundredths(fields[4]),
                            price,
                            discounted,
                            discounted * (100 + hundredths(fields[7])),
                            discount,
                            1));
        }
    }

    private static long hundredths(String decimal) {
        return Math.round(Double.parseDouble(decimal) * 100);
    }

    static final class Summarize extends Reducer<Text, Longs, Text, Text> {
        @Override
        protected void reduce(Text flags, Iterable<Longs> parts, Context context)
                throws IOException, InterruptedException {
            long[] sums = Longs.total(parts).values;
            double divisor = 100.0 * sums[5];
            Stream<Number> columns = Stream.of(
                    BigDecimal.valueOf(sums[0], 2),
                    BigDecimal.valueOf(sums[1], 2),
                    BigDecimal.valueOf(sums[2], 4),
                    BigDecimal.valueOf(sums[3], 6),
                    sums[0] / divisor,
                    sums[1] / divisor,
                    sums[4] / divisor,
                    sums[5]);
            context.write(flags, new Text(columns.map(String::valueOf).collect(Collectors.joining("\t"))));
        }
    }
}
