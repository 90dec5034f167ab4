package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.task.BadRecords;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;

/** The base of a generated Driver: a Tool that runs the jobs of a spec and publishes their outputs. */
public abstract class JobDriver extends Configured implements Tool {
    private final String specFile;

    /** Takes the name of the spec's file, for messages. */
    protected JobDriver(String specFile) {
        this.specFile = specFile;
    }

    /** Declares the parameters and settings, then adds the jobs in the order that they run. */
    protected abstract void define(Workflow workflow) throws IOException;

    /** Runs from the command line, and says on standard error what happened. */
    @Override
    public final int run(String[] words) {
        try {
            RunResult result = execute(Arguments.parse(List.of(words)), new RunListener() {
                @Override
                public void submitted(Job job) {
                    RunListener.whereToFollow(job).ifPresent(System.err::println);
                }
            });
            System.err.print(Summary.of(result));
            return result.failure() == null ? 0 : 1;
        } catch (UsageException wrong) {
            System.err.println("error: " + wrong.getMessage());
            System.err.println("usage: hadoop jar JAR [generic options] [-p NAME=VALUE]... [--overwrite] [IN... OUT]");
            return 2;
        }
    }

    /** Runs with {@link #getConf}. A failure is part of the result; only wrong usage is thrown. */
    public final RunResult execute(Arguments arguments, RunListener listener) {
        Configuration configuration = new JobConf(getConf());
        BadRecords.SPEC_FILE.set(configuration, specFile);
        return new Run(configuration, listener).execute(this, arguments);
    }
}
