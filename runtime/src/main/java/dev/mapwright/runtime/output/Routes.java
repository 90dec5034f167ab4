package dev.mapwright.runtime.output;

import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.sort.LocalSorter;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.Encoding;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * The files of one task's routes. The first few are written as rows come. Rows for the others wait in a sorter, in
 * their order, and are written at the end one file at a time, so any number of routes needs few handles and little heap.
 */
final class Routes {
    interface Opener {
        RecordWriter<NullWritable, Bytes> open(String route) throws IOException;
    }

    private final TaskAttemptContext context;
    private final Opener opener;
    private final int maxOpen;
    private final Runnable heartbeat;
    private final KeyTable numbers = new KeyTable();
    private final List<RecordWriter<NullWritable, Bytes>> open = new ArrayList<>();
    private final LocalSorter waiting;
    private final ByteBuilder scratch = new ByteBuilder();
    private final Utf8 name = new Utf8();
    private final Bytes view = new Bytes();
    private long sequence;

    Routes(TaskAttemptContext context, Opener opener, int maxOpen, Runnable heartbeat) {
        this.context = context;
        this.opener = opener;
        this.maxOpen = maxOpen;
        this.heartbeat = heartbeat;
        waiting = new LocalSorter(Math.min(Resources.taskHeap(context.getConfiguration()) / 8, 128L << 20));
    }

    void write(Utf8 route, Bytes record) throws IOException, InterruptedException {
        // The final byte keeps one name from being another followed by zeros.
        int number = numbers.add(scratch.clear().append(route).append(0xFF).view(view));
        if (number == open.size() && number < maxOpen) {
            open.add(opener.open(route.toString()));
        }
        if (number < open.size()) {
            open.get(number).write(NullWritable.get(), record);
        } else {
            Encoding.putLong(scratch.clear(), number);
            Encoding.putLong(scratch, sequence++);
            waiting.add(scratch.length(), record.length())
                    .append(scratch.view(view))
                    .append(record);
        }
    }

    void finish() throws IOException, InterruptedException {
        Decoder key = new Decoder();
        int current = -1;
        for (RecordView record = waiting.next(); record != null; record = waiting.next()) {
            int number = (int) key.moveTo(record.array(), record.keyStart()).getLong();
            if (number != current) {
                current = number;
                closeFiles();
                numbers.key(number, name);
                name.set(name.array(), name.start(), name.end() - 1);
                open.add(opener.open(name.toString()));
                heartbeat.run();
            }
            view.set(record.array(), record.keyEnd(), record.end());
            open.get(0).write(NullWritable.get(), view);
        }
    }

    private void closeFiles() throws IOException, InterruptedException {
        while (!open.isEmpty()) {
            open.remove(open.size() - 1).close(context);
        }
    }

    void close() throws IOException, InterruptedException {
        try (waiting) {
            closeFiles();
        }
    }
}
