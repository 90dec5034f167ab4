package dev.mapwright.bench.textbook;

import java.io.IOException;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Each mapper keeps its largest sales in a heap, and one reducer picks from those. */
public final class Top extends FieldsMapper<NullWritable, Text> {
    private final Largest largest = new Largest();

    static void main() throws Exception {
        Job job = Jobs.create("events", "out", Top.class, NullWritable.class, Text.class);
        job.setNumReduceTasks(1);
        Jobs.run(job, Merge.class);
    }

    @Override
    void mapFields(String[] fields, Context context) {
        largest.offer(new Sale(Event.ID.number(fields), Event.CENTS.number(fields), Event.URL.of(fields)));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        largest.write(context);
    }

    static final class Merge extends Reducer<NullWritable, Text, NullWritable, Text> {
        @Override
        protected void reduce(NullWritable key, Iterable<Text> lines, Context context)
                throws IOException, InterruptedException {
            Largest largest = new Largest();
            for (Text line : lines) {
                String[] fields = line.toString().split("\t", -1);
                largest.offer(new Sale(Long.parseLong(fields[0]), Long.parseLong(fields[1]), fields[2]));
            }
            largest.write(context);
        }
    }

    private record Sale(long id, long cents, String url) {}

    private static final class Largest {
        private static final Comparator<Sale> BEST_FIRST =
                Comparator.comparingLong(Sale::cents).reversed().thenComparingLong(Sale::id);
        private final PriorityQueue<Sale> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());

        void offer(Sale sale) {
            if (worstFirst.size() < 100) {
                worstFirst.add(sale);
            } else if (BEST_FIRST.compare(sale, worstFirst.element()) < 0) {
                worstFirst.remove();
                worstFirst.add(sale);
            }
        }

        void write(TaskInputOutputContext<?, ?, NullWritable, Text> context) throws IOException, InterruptedException {
            for (Sale sale : worstFirst.stream().sorted(BEST_FIRST).toList()) {
                context.write(NullWritable.get(), new Text(sale.id() + "\t" + sale.cents() + "\t" + sale.url()));
            }
        }
    }
}
