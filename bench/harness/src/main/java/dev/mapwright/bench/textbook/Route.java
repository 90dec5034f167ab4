package dev.mapwright.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Shuffles by shop, so that each folder gets one file and not one from every mapper. */
public final class Route extends FieldsMapper<Text, Text> {
    static void main() throws Exception {
        Job job = Jobs.create("events", "out", Route.class, Text.class, Text.class);
        LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
        Jobs.run(job, ToFolders.class);
    }

    @Override
    void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
        context.write(
                new Text(Event.SHOP.of(fields)),
                new Text(Event.ID.of(fields) + "\t" + Event.CENTS.of(fields) + "\t" + Event.URL.of(fields)));
    }

    static final class ToFolders extends Reducer<Text, Text, NullWritable, Text> {
        @Override
        public void run(Context context) throws IOException, InterruptedException {
            MultipleOutputs<NullWritable, Text> outputs = new MultipleOutputs<>(context);
            while (context.nextKey()) {
                String file = "shop=" + context.getCurrentKey() + "/part";
                for (Text row : context.getValues()) {
                    outputs.write(NullWritable.get(), row, file);
                }
            }
            outputs.close();
        }
    }
}
