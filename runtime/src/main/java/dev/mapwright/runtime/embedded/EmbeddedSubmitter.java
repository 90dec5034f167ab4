package dev.mapwright.runtime.embedded;

import java.io.IOException;
import java.net.URL;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * Submits a job to the embedded runner, which reads the job's file back twice, each time on top of Hadoop's default
 * files. The job's file holds those defaults already, so they are hidden meanwhile; that is most of a small job's time.
 */
public final class EmbeddedSubmitter {
    /** Not core-default.xml, which the runner also reads on its own to find the local file system. */
    private static final Set<String> HIDDEN = Set.of("mapred-default.xml", "yarn-default.xml", "hdfs-default.xml");

    private EmbeddedSubmitter() {}

    public static void submit(Job job) throws IOException, InterruptedException, ClassNotFoundException {
        Thread submitter = Thread.currentThread();
        ClassLoader before = submitter.getContextClassLoader();
        AtomicBoolean isSubmitting = new AtomicBoolean(true);
        // The tasks inherit this loader, and to them it hides nothing.
        submitter.setContextClassLoader(new ClassLoader(before) {
            @Override
            public @Nullable URL getResource(String name) {
                boolean isHidden =
                        isSubmitting.get() && submitter.equals(Thread.currentThread()) && HIDDEN.contains(name);
                return isHidden ? null : super.getResource(name);
            }
        });
        try {
            job.submit();
        } finally {
            isSubmitting.set(false);
            submitter.setContextClassLoader(before);
        }
    }
}
