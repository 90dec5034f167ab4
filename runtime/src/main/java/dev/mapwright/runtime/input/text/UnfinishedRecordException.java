package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.config.JobException;
import java.io.IOException;

/** A record is too long, or its quote is never closed. It cannot be skipped, since the next one's start is unknown. */
public final class UnfinishedRecordException extends IOException {
    private final transient TextFile file;
    private final long offset;
    private final boolean isInQuotes;
    private final boolean isAtEnd;

    UnfinishedRecordException(TextFile file, long offset, boolean isInQuotes, boolean isAtEnd) {
        this.file = file;
        this.offset = offset;
        this.isInQuotes = isInQuotes;
        this.isAtEnd = isAtEnd;
    }

    /** The message for the user. It is made apart, because finding the line takes time and a probe needs none. */
    public JobException explain() {
        String place;
        try {
            place = file.describe(offset);
        } catch (IOException earlierFault) {
            place = file.name() + ", byte " + offset;
        }
        int max = file.maxRecordLength();
        String limit = max % (1 << 20) == 0 ? (max >> 20) + " MB" : max + " bytes";
        String raise = "raise the limit with -D " + TextRowInputFormat.MAX_RECORD_LENGTH.key() + "=BYTES";
        if (!isInQuotes) {
            return new JobException(place + ": a record is longer than " + limit
                    + "; check record_separator and encoding, or " + raise);
        }
        return new JobException(place + ": a quote is not closed "
                + (isAtEnd ? "by the end of the file" : "within " + limit)
                + "; close it, or use format: delimited if quotes mean nothing in this file"
                + (isAtEnd ? "" : ", or " + raise));
    }
}
