package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decoder;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Writes encoded rows to one file, holding one row group at a time. */
final class RowGroupWriter extends RecordWriter<NullWritable, Bytes> {
    private static final int MAX_ROWS_IN_GROUP = 1 << 20;
    private static final int MIN_PAGE_SIZE = 4 << 10;

    private final Schema schema;
    private final MessageType message;
    private final ParquetProperties properties;
    private final PageCompressor compressor;
    private final long groupSize;
    private final ParquetFileWriter file;
    private final Decoder decoder = new Decoder();
    private @Nullable Group group;

    RowGroupWriter(Configuration configuration, Path path, PageCompressor compressor, long groupSize)
            throws IOException {
        this.compressor = compressor;
        this.groupSize = groupSize;
        schema = RowOutputFormat.schema(configuration);
        message = new MessageType(
                "row",
                schema.columns().stream()
                        .<Type>map(column -> LeafWriter.typeOf(column.name(), column.type()))
                        .toList());
        // A dictionary takes several times its page's size in memory.
        int pageSize = (int)
                Math.max(MIN_PAGE_SIZE, Math.min(ParquetProperties.DEFAULT_PAGE_SIZE, groupSize / 4 / schema.size()));
        properties = ParquetProperties.builder()
                .withPageSize(pageSize)
                .withDictionaryPageSize(pageSize)
                .withMinRowCountForPageSizeCheck(1)
                .withSizeStatisticsEnabled(false)
                .build();
        file = new ParquetFileWriter(
                HadoopOutputFile.fromPath(path, configuration),
                message,
                ParquetFileWriter.Mode.CREATE,
                groupSize,
                0,
                null,
                properties);
        file.start();
    }

    @Override
    public void write(NullWritable ignored, Bytes record) throws IOException {
        if (group == null) {
            group = new Group();
        }
        if (!group.add(record)) {
            endGroup();
        }
    }

    private void endGroup() throws IOException {
        Group full = group;
        group = null;
        if (full != null) {
            full.writeToFile();
        }
    }

    @Override
    public void close(TaskAttemptContext context) throws IOException {
        try (file) {
            endGroup();
            file.end(Map.of());
        }
    }

    private final class Group {
        private final ColumnChunkPageWriteStore pages = new ColumnChunkPageWriteStore(
                compressor, message, properties.getAllocator(), properties.getColumnIndexTruncateLength(), true);
        private final ColumnWriteStore columns = properties.newColumnWriteStore(message, pages);
        private final LeafWriter[] leaves = IntStream.range(0, schema.size())
                .mapToObj(field -> new LeafWriter(
                        schema.columns().get(field),
                        columns.getColumnWriter(message.getColumns().get(field))))
                .toArray(LeafWriter[]::new);
        private int rows;
        private long bytesSinceMeasured;

        /** Tells whether there is room for more. */
        boolean add(Bytes record) throws JobException {
            decoder.moveTo(record.array(), record.start());
            for (LeafWriter leaf : leaves) {
                leaf.write(decoder);
            }
            columns.endRecord();
            bytesSinceMeasured += record.length();
            if (bytesSinceMeasured > groupSize / 64) {
                bytesSinceMeasured = 0;
                return ++rows < MAX_ROWS_IN_GROUP && columns.getBufferedSize() < groupSize;
            }
            return ++rows < MAX_ROWS_IN_GROUP;
        }

        void writeToFile() throws IOException {
            try (pages;
                    columns) {
                file.startBlock(rows);
                columns.flush();
                pages.flushToFileWriter(file);
                file.endBlock();
            }
        }
    }
}
