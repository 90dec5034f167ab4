package com.example.gallery;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FilterOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Wraps TextOutputFormat, and numbers the records of each file. */
public final class NumberedOutputFormat extends FilterOutputFormat<Text, Text> {
    public NumberedOutputFormat() {
        super(new TextOutputFormat<>());
    }

    @Override
    public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context)
            throws IOException, InterruptedException {
        return new FilterRecordWriter<>(super.getRecordWriter(context)) {
            private long number;

            @Override
            public void write(Text key, Text value) throws IOException, InterruptedException {
                number++;
                super.write(new Text(number + ". " + key), value);
            }
        };
    }
}
