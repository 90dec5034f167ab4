package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.JobException;
import java.io.Closeable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;

/** Turns Ctrl-C into an orderly failure: the JVM's exit waits until the run has stopped its job and cleaned up. */
final class Cancellation implements Closeable {
    private static final int PATIENCE_SECONDS = 20;

    private final CountDownLatch cleanedUp = new CountDownLatch(1);
    private final Runnable hook = this::cancelAndWait;
    private volatile boolean isCancelled;

    Cancellation() {
        // Hadoop's own hooks close the file systems, so this must run among them, and before that one.
        ShutdownHookManager.get()
                .addShutdownHook(hook, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1, PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    private void cancelAndWait() {
        isCancelled = true;
        try {
            cleanedUp.await();
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    boolean isCancelled() {
        return isCancelled;
    }

    void check() throws JobException {
        if (isCancelled) {
            throw cause();
        }
    }

    static JobException cause() {
        return new JobException("the run was cancelled, and nothing was published");
    }

    @Override
    public void close() {
        cleanedUp.countDown();
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(hook);
        }
    }
}
