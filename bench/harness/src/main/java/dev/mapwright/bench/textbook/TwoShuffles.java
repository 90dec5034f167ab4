package dev.mapwright.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/** Totals each visitor into a SequenceFile, then totals those by their number of sales. */
public final class TwoShuffles extends Mapper<Text, Longs, Text, Longs> {
    private final Text sales = new Text();

    static void main() throws Exception {
        Job first = Totals.job(Event.VISITOR, "scratch/totals");
        first.setOutputFormatClass(SequenceFileOutputFormat.class);
        Jobs.runCombining(first, Longs.Adder.class);
        Job second = Jobs.create("scratch/totals", "out", TwoShuffles.class, Text.class, Longs.class);
        second.setInputFormatClass(SequenceFileInputFormat.class);
        Jobs.runCombining(second, Longs.Adder.class);
    }

    @Override
    protected void map(Text visitor, Longs totals, Context context) throws IOException, InterruptedException {
        sales.set(Long.toString(totals.values[0]));
        context.write(sales, new Longs(1, totals.values[1]));
    }
}
