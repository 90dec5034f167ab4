package dev.mapwright.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** A mapper of tab-separated lines. */
abstract class FieldsMapper<K, V> extends Mapper<LongWritable, Text, K, V> {
    @Override
    protected final void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        mapFields(line.toString().split("\t", -1), context);
    }

    abstract void mapFields(String[] fields, Context context) throws IOException, InterruptedException;
}
