package dev.mapwright.runner.init;

import dev.mapwright.runner.data.SplitRows;
import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** Reads records from many places in the data, or all of them if there are few. */
final class RecordSample {
    private static final int PLACES = 16;
    private static final int ROWS_AT_EACH_PLACE = 12_000;
    private static final int ROWS_IN_ALL = PLACES * ROWS_AT_EACH_PLACE;
    private static final int VALUES_IN_ALL = 2_000_000;

    private long rows;
    private long bad;
    private boolean isAll = true;

    private RecordSample() {}

    /** Gives each row to a consumer, which throws {@link BadRecordException} for one that does not fit. */
    static RecordSample read(
            RowInputFormat format, Configuration settings, List<InputField> fields, Consumer<InputRows> consumer)
            throws IOException {
        RecordSample sample = new RecordSample();
        RowInputFormat.FIELDS.set(settings, fields);
        RowInputFormat.SAMPLE_SPLITS.set(settings, (long) PLACES);
        int wanted = Math.min(ROWS_IN_ALL, VALUES_IN_ALL / Math.max(1, fields.size()));
        try {
            List<InputSplit> splits = format.getSplits(new JobContextImpl(settings, null));
            for (InputSplit split : splits) {
                long enough = sample.rows + wanted / splits.size();
                sample.isAll &= SplitRows.read(format, settings, split, block -> sample.add(block, consumer) < enough);
            }
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
        return sample;
    }

    private long add(InputRows block, Consumer<InputRows> consumer) throws IOException {
        for (; ; rows++) {
            try {
                if (!block.next()) {
                    return rows;
                }
                consumer.accept(block);
            } catch (BadRecordException fault) {
                if (fault.reason().contains("encoding: ")) {
                    throw new JobException(
                            block.describePlace()
                                    + " is in another encoding; name it, as in --encoding windows-1252 or --encoding GBK",
                            fault);
                }
                bad++;
            }
        }
    }

    double badShare() {
        return bad / (double) Math.max(1, rows);
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "The types were chosen from %s: %,d of this shape.",
                isAll ? "all records" : "a sample of the records",
                rows - bad);
    }
}
