package dev.mapwright.runtime.format.mapfile;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.sequence.SequenceWriter;
import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.format.writable.WritablePair;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes rows of a key and a value, which arrive in key order, as MapFiles. */
public final class MapFileOutputFormat extends FileRowOutputFormat {
    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new WritablePair(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path folder) throws IOException {
        Configuration configuration = context.getConfiguration();
        Schema schema = schema(configuration);
        Schema indexSchema = Schema.of(schema.columns().get(0), Column.of("position", FieldType.LONG));
        Codec codec = COMPRESSION.find(configuration).map(Codec::named).orElse(null);
        return new Entries(
                schema,
                new SequenceWriter(configuration, new Path(folder, MapFile.DATA_FILE_NAME), schema, codec),
                new SequenceWriter(configuration, new Path(folder, MapFile.INDEX_FILE_NAME), indexSchema, null));
    }

    private static final class Entries extends RecordWriter<NullWritable, Bytes> {
        /** As in Hadoop's own MapFiles. */
        private static final int INDEX_INTERVAL = 128;

        private final String keyName;
        private final SequenceWriter data;
        private final SequenceWriter index;
        private final WritableComparator order;
        private final ByteBuilder lastKey = new ByteBuilder();
        private final ByteBuilder indexEntry = new ByteBuilder();
        private final Bytes view = new Bytes();
        private long sinceIndexed = INDEX_INTERVAL;
        private long indexedPosition;

        Entries(Schema schema, SequenceWriter data, SequenceWriter index) {
            this.keyName = schema.name(0);
            this.data = data;
            this.index = index;
            order = WritableComparator.get(StandardWritable.of(schema.type(0)).type());
        }

        @Override
        public void write(NullWritable ignored, Bytes record) throws IOException {
            int start = record.start() + WritablePair.PREFIX;
            int length = WritablePair.keyEnd(record) - start;
            int comparison = lastKey.length() == 0
                    ? 1
                    : order.compare(record.array(), start, length, lastKey.array(), 0, lastKey.length());
            if (comparison < 0) {
                throw new JobException("a MapFile needs its rows in ascending order of " + keyName
                        + "; sort or group by that field last");
            }
            lastKey.clear().append(record.array(), start, start + length);
            // Only a key's first entry is indexed, so that a look-up finds that one.
            if (++sinceIndexed >= INDEX_INTERVAL && comparison > 0 && data.position() > indexedPosition) {
                addToIndex();
            }
            data.write(ignored, record);
        }

        private void addToIndex() throws IOException {
            sinceIndexed = 0;
            indexedPosition = data.position();
            WritablePair.appendFixed(indexEntry.clear(), (long) lastKey.length() + Long.BYTES, Integer.BYTES);
            WritablePair.appendFixed(indexEntry, lastKey.length(), Integer.BYTES);
            WritablePair.appendFixed(indexEntry.append(lastKey.view(view)), indexedPosition, Long.BYTES);
            index.write(NullWritable.get(), indexEntry.view(view));
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
            try {
                data.close(context);
            } finally {
                index.close(context);
            }
        }
    }
}
