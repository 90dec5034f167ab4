package dev.mapwright.bench.textbook;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

/** Samples the keys, and lets the shuffle sort each range of them. */
public final class TotalSort extends Mapper<Text, Text, Text, Text> {
    static void main() throws Exception {
        Job job = Jobs.create("records", "out", TotalSort.class, Text.class, Text.class);
        job.setInputFormatClass(KeyValueTextInputFormat.class);
        job.setPartitionerClass(TotalOrderPartitioner.class);
        TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path("scratch/partitions"));
        InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<Text, Text>(10_000, 10));
        Jobs.run(job);
    }
}
