package dev.mapwright.runtime.row;

import java.io.IOException;

/** A place that rows go. Fill {@link #row}, which may fail, then {@link #write} it, which makes no bad record. */
public interface RowSink {
    RowWriter row();

    void write() throws IOException;
}
