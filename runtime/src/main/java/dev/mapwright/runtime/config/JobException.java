package dev.mapwright.runtime.config;

import java.io.IOException;

/** A fault that fails the job and that the user can mend. Its message is complete, and is shown without a stack trace. */
public final class JobException extends IOException {
    public JobException(String message) {
        super(message);
    }

    public JobException(String message, Throwable cause) {
        super(message, cause);
    }
}
