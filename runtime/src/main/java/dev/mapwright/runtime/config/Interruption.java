package dev.mapwright.runtime.config;

import java.io.InterruptedIOException;

/** Lets code that already throws IOException pass an interruption on. */
public final class Interruption {
    private Interruption() {}

    public static InterruptedIOException of(InterruptedException cause) {
        Thread.currentThread().interrupt();
        InterruptedIOException interrupted = new InterruptedIOException("interrupted");
        interrupted.initCause(cause);
        return interrupted;
    }
}
