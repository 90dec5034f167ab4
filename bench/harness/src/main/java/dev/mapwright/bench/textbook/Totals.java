package dev.mapwright.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Counts and sums the events by the column that its argument names. */
public final class Totals extends FieldsMapper<Text, Longs> {
    private static final String KEY_COLUMN = "totals.key.column";
    private final Text key = new Text();
    private Event keyColumn = Event.ID;

    public static void main(String[] arguments) throws Exception {
        Jobs.runCombining(job(Event.valueOf(arguments[0]), "out"), Longs.Adder.class);
    }

    static Job job(Event keyColumn, String output) throws IOException {
        Job job = Jobs.create("events", output, Totals.class, Text.class, Longs.class);
        job.getConfiguration().setEnum(KEY_COLUMN, keyColumn);
        return job;
    }

    @Override
    protected void setup(Context context) {
        keyColumn = context.getConfiguration().getEnum(KEY_COLUMN, keyColumn);
    }

    @Override
    void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
        key.set(keyColumn.of(fields));
        context.write(key, new Longs(1, Event.CENTS.number(fields)));
    }
}
