package dev.mapwright.runtime.driver;

/** The command line is wrong. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }
}
