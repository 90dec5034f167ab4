package dev.mapwright.runtime.output;

import java.io.IOException;

/** Output that was written where no reader looks, until every job of the run has succeeded. */
public interface Publication {
    /** Makes all of it visible at once, or throws and leaves what was there before. */
    void publish() throws IOException;

    /** Removes what is still staged. It is called once at the end of every run, published or not. */
    void discard() throws IOException;

    /** Where the output is, in the user's words, without secrets. */
    String destination();
}
