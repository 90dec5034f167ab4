package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.JobException;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * Turns Ctrl-C into an orderly failure. The JVM's exit waits a moment for the run to stop its job and clean up. If the
 * run is deep in something that cannot be stopped, such as a listing, a sort or a user's function, this cleans up for it.
 */
final class Cancellation implements Closeable {
    interface Action {
        void run() throws IOException;
    }

    private static final int PATIENCE_SECONDS = 20;
    private static final int ORDERLY_MILLISECONDS = 700;

    private final CountDownLatch cleanedUp = new CountDownLatch(1);
    private final Lock changingFiles = new ReentrantLock();
    private final Runnable hook = this::cancelAndWait;
    private final Action cleanUp;
    private volatile BooleanSupplier mustWait = () -> false;
    private volatile boolean isCancelled;

    /** Takes what removes the run's files, which must do no harm if it is called twice. */
    Cancellation(Action cleanUp) {
        this.cleanUp = cleanUp;
        // Hadoop's own hooks close the file systems, so this must run among them, and before that one.
        ShutdownHookManager.get()
                .addShutdownHook(hook, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1, PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    private void cancelAndWait() {
        isCancelled = true;
        try {
            do {
                if (cleanedUp.await(ORDERLY_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                    return;
                }
            } while (mustWait.getAsBoolean());
            changingFiles.lockInterruptibly();
            try {
                cleanUp.run();
            } finally {
                changingFiles.unlock();
            }
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        } catch (IOException failure) {
            // The next run removes what is left.
        }
    }

    /** Does something from start to end, or not at all if the run is already cancelled. */
    void uninterrupted(Action action) throws IOException {
        changingFiles.lock();
        try {
            check();
            action.run();
        } finally {
            changingFiles.unlock();
        }
    }

    /** Holds back the exit for as long as there is something that only the run itself can stop. */
    void waitWhile(BooleanSupplier condition) {
        mustWait = condition;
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
