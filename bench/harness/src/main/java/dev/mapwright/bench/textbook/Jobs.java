package dev.mapwright.bench.textbook;

import java.io.File;
import java.io.IOException;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The set-up that all textbook jobs share: every core, fast polling, and buffers that fit the input and the heap. */
final class Jobs {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private Jobs() {}

    /** A job from one folder to another, with the classes of its map output. */
    static Job create(
            String input, String output, Class<? extends Mapper<?, ?, ?, ?>> mapper, Class<?> key, Class<?> value)
            throws IOException {
        Configuration configuration = new Configuration();
        long megabytes = FileUtils.sizeOfDirectory(new File(input)) >> 20;
        if (configuration.get("mapreduce.framework.name", "local").equals("local")) {
            fitToThisMachine(configuration, megabytes);
        }
        Job job = Job.getInstance(configuration);
        FileInputFormat.addInputPath(job, new Path(input));
        FileOutputFormat.setOutputPath(job, new Path(output));
        job.setJarByClass(mapper);
        job.setMapperClass(mapper);
        job.setOutputKeyClass(key);
        job.setOutputValueClass(value);
        job.setNumReduceTasks(megabytes == 0 ? 1 : CORES);
        return job;
    }

    private static void fitToThisMachine(Configuration configuration, long megabytes) {
        long taskHeap = Runtime.getRuntime().maxMemory() / CORES;
        configuration.set("hadoop.tmp.dir", new File("scratch/hadoop").getAbsolutePath());
        configuration.setInt("mapreduce.local.map.tasks.maximum", CORES);
        configuration.setInt("mapreduce.local.reduce.tasks.maximum", CORES);
        configuration.setInt("mapreduce.client.completion.pollinterval", 10);
        configuration.setInt("io.file.buffer.size", 1 << 16);
        configuration.setInt("mapreduce.task.io.sort.factor", 100);
        // 256 MB holds a split's output without a second spill.
        configuration.setLong(
                "mapreduce.task.io.sort.mb", Math.clamp(Math.min(8 * megabytes, (taskHeap >> 20) / 3), 1, 256));
        configuration.setLong("mapreduce.reduce.memory.totalbytes", taskHeap / 2);
    }

    static void run(Job job) throws Exception {
        if (!job.waitForCompletion(false)) {
            throw new IOException("The job failed: " + job.getStatus().getFailureInfo());
        }
    }

    static void runMapOnly(Job job) throws Exception {
        job.setNumReduceTasks(0);
        run(job);
    }

    static void run(Job job, Class<? extends Reducer<?, ?, ?, ?>> reducer) throws Exception {
        job.setReducerClass(reducer);
        run(job);
    }

    /** Runs a job whose reducer is also its combiner. */
    static void runCombining(Job job, Class<? extends Reducer<?, ?, ?, ?>> reducer) throws Exception {
        job.setCombinerClass(reducer);
        run(job, reducer);
    }
}
