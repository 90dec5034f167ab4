package dev.mapwright.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** A secondary sort: keys of visitor, time and id compare as raw bytes, and are partitioned by visitor alone. */
public final class RunningTotal extends FieldsMapper<Text, Longs> {
    private final Text key = new Text();

    static void main() throws Exception {
        Job job = Jobs.create("events", "out", RunningTotal.class, Text.class, Longs.class);
        job.setPartitionerClass(ByVisitor.class);
        Jobs.run(job, Accumulate.class);
    }

    @Override
    void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
        String id = Event.ID.of(fields);
        // The id's length comes first, so that ids sort as numbers.
        key.set(Event.VISITOR.of(fields) + "\t" + Event.SEEN.of(fields) + (char) id.length() + id);
        context.write(key, new Longs(Event.VISITOR.number(fields), Long.parseLong(id), Event.CENTS.number(fields)));
    }

    static final class ByVisitor extends Partitioner<Text, Longs> {
        @Override
        public int getPartition(Text key, Longs sale, int partitions) {
            return Math.floorMod(sale.values[0], partitions);
        }
    }

    static final class Accumulate extends Reducer<Text, Longs, String, NullWritable> {
        private long visitor = -1;
        private long position;
        private long spent;

        @Override
        protected void reduce(Text key, Iterable<Longs> sales, Context context)
                throws IOException, InterruptedException {
            for (Longs sale : sales) {
                if (sale.values[0] != visitor) {
                    visitor = sale.values[0];
                    position = 0;
                    spent = 0;
                }
                position++;
                spent += sale.values[2];
                context.write(sale.values[1] + "\t" + position + "\t" + spent, NullWritable.get());
            }
        }
    }
}
