package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.Scratch;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.security.Credentials;
import org.jspecify.annotations.Nullable;

/**
 * What the Driver and the tasks of a job share when they are threads of one JVM. Hadoop's embedded runner keeps a
 * failure's cause to itself, lets the other tasks run on after it, and can only be polled.
 */
public final class EmbeddedJob implements AutoCloseable {
    private static final Map<Path, EmbeddedJob> RUNNING = new ConcurrentHashMap<>();

    private final Path folder;
    private final Credentials credentials;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final CountDownLatch started = new CountDownLatch(1);
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    private EmbeddedJob(Path folder, Credentials credentials) {
        this.credentials = credentials;
        this.folder = folder;
    }

    public static EmbeddedJob register(Configuration job) {
        EmbeddedJob embedded = new EmbeddedJob(Scratch.jobFolder(job), new JobConf(job).getCredentials());
        RUNNING.put(embedded.folder, embedded);
        return embedded;
    }

    static Optional<EmbeddedJob> find(Configuration job) {
        return Optional.ofNullable(RUNNING.get(Scratch.jobFolder(job)));
    }

    /** Takes the configuration that tasks will copy. Hadoop gives it credentials only after it starts this thread. */
    void startedOnThisThread(JobContext context) {
        context.getCredentials().addAll(credentials);
        includeThisThread();
        started.countDown();
    }

    /** A killed job's own thread does not wait for its tasks, which would make their folders again once removed. */
    void includeThisThread() {
        threads.add(Thread.currentThread());
    }

    /** Waits a while for the job to end, cleaning up included. False if it is known to be still running. */
    public boolean awaitEnd(long milliseconds) throws InterruptedException {
        started.await(milliseconds, TimeUnit.MILLISECONDS);
        for (Thread thread : threads) {
            thread.join(milliseconds);
            if (thread.isAlive()) {
                return false;
            }
        }
        return true;
    }

    /** Makes every task stop soon. Only the first cause is kept. */
    public void fail(Throwable cause) {
        failure.compareAndSet(null, cause);
    }

    public @Nullable Throwable failure() {
        return failure.get();
    }

    @Override
    public void close() {
        RUNNING.remove(folder);
    }
}
