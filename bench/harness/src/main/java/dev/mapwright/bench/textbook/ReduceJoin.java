package dev.mapwright.bench.textbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** Tags the rows of both sides, shuffles them by visitor, and pairs them in the reducer. */
public final class ReduceJoin extends FieldsMapper<LongWritable, Text> {
    static void main() throws Exception {
        Job job = Jobs.create("events", "out", ReduceJoin.class, LongWritable.class, Text.class);
        MultipleInputs.addInputPath(job, new Path("events"), TextInputFormat.class, ReduceJoin.class);
        MultipleInputs.addInputPath(job, new Path("visitors"), TextInputFormat.class, Visitors.class);
        Jobs.run(job, Pair.class);
    }

    @Override
    void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
        context.write(
                new LongWritable(Event.VISITOR.number(fields)),
                new Text("E" + Event.ID.of(fields) + "\t" + Event.CENTS.of(fields)));
    }

    static final class Visitors extends FieldsMapper<LongWritable, Text> {
        @Override
        void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
            context.write(new LongWritable(Long.parseLong(fields[0])), new Text("V" + fields[1]));
        }
    }

    static final class Pair extends Reducer<LongWritable, Text, String, String> {
        @Override
        protected void reduce(LongWritable visitor, Iterable<Text> rows, Context context)
                throws IOException, InterruptedException {
            List<String> sales = new ArrayList<>();
            List<String> emails = new ArrayList<>();
            for (Text row : rows) {
                (row.charAt(0) == 'E' ? sales : emails).add(row.toString().substring(1));
            }
            for (String email : emails) {
                for (String sale : sales) {
                    context.write(sale, email);
                }
            }
        }
    }
}
