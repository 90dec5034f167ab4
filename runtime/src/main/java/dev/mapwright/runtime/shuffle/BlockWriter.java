package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.sort.PackedBlocks;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.sort.Records;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Packs the records of sorted runs into blocks, and writes those as a mapper's output. */
final class BlockWriter {
    private final TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context;
    private final ByteBuilder block = new ByteBuilder();
    private final ByteBuilder key = new ByteBuilder();
    private final Bytes previousKey = new Bytes();
    private int unpackedLength;
    private int partition;
    private long rows;

    BlockWriter(TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context) {
        this.context = context;
    }

    void add(int recordPartition, RecordView record) throws IOException {
        if (recordPartition != partition || unpackedLength + record.end() - record.keyStart() > Records.BLOCK_SIZE) {
            endBlock();
        }
        if (block.length() == 0) {
            partition = recordPartition;
            ByteBuffer.wrap(key.clear().reserve(Integer.BYTES)).putInt(partition);
            key.setLength(Integer.BYTES);
            key.append(record.array(), record.keyStart(), record.keyEnd());
        }
        PackedBlocks.append(block, record, previousKey);
        previousKey.set(record.array(), record.keyStart(), record.keyEnd());
        unpackedLength += 2 + record.end() - record.keyStart();
        rows++;
    }

    void endBlock() throws IOException {
        if (block.length() == 0) {
            return;
        }
        try {
            context.write(
                    new BytesWritable(key.array(), key.length()), new BytesWritable(block.array(), block.length()));
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
        block.clear();
        unpackedLength = 0;
        previousKey.set(block.array(), 0, 0);
    }

    long rows() {
        return rows;
    }
}
