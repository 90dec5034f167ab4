package dev.mapwright.runtime.shuffle;

import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends a block to the partition that the first four bytes of its key name. */
public final class BlockPartitioner extends Partitioner<BytesWritable, BytesWritable> {
    @Override
    public int getPartition(BytesWritable key, BytesWritable block, int partitions) {
        return ByteBuffer.wrap(key.getBytes()).getInt();
    }
}
