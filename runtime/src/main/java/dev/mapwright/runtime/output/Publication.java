package dev.mapwright.runtime.output;

import java.io.IOException;

/** Output that was written where no reader looks, until every job of the run has succeeded. */
public interface Publication {
    /** Does what can still fail before any output of the run is published. */
    default void prepare() throws IOException {}

    /** Takes back what was published, because another output failed. False if it cannot be. */
    default boolean undo() throws IOException {
        return false;
    }

    /** Makes all of it visible at once, or throws and leaves what was there before. */
    void publish() throws IOException;

    /** Removes what is still staged. It is called once at the end of every run, published or not. */
    void discard() throws IOException;

    /** Where the output is, in the user's words, without secrets. */
    String destination();
}
