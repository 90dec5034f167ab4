package com.example.gallery;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** Reads INI files as pairs of {@code section.key} and value. */
public final class IniInputFormat extends FileInputFormat<Text, Text> {
    /** A line's meaning depends on the heading above it, however far away that is. */
    @Override
    protected boolean isSplitable(JobContext context, Path file) {
        return false;
    }

    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new SettingReader();
    }

    private static final class SettingReader extends RecordReader<Text, Text> {
        private final LineRecordReader lines = new LineRecordReader();
        private final Text key = new Text();
        private final Text value = new Text();
        private String section = "";

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
            lines.initialize(split, context);
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            while (lines.nextKeyValue()) {
                String line = lines.getCurrentValue().toString().strip();
                if (line.startsWith("[") && line.endsWith("]")) {
                    section = line.substring(1, line.length() - 1) + ".";
                } else if (!line.isEmpty() && !line.startsWith(";")) {
                    int sign = line.indexOf('=');
                    if (sign < 0) {
                        throw new IOException("expected KEY = VALUE, but found: " + line);
                    }
                    key.set(section + line.substring(0, sign).strip());
                    value.set(line.substring(sign + 1).strip());
                    return true;
                }
            }
            return false;
        }

        @Override
        public Text getCurrentKey() {
            return key;
        }

        @Override
        public Text getCurrentValue() {
            return value;
        }

        @Override
        public float getProgress() throws IOException {
            return lines.getProgress();
        }

        @Override
        public void close() throws IOException {
            lines.close();
        }
    }
}
