package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What one task does with records that it cannot read or compute: fail at the first, or count and keep them. */
public final class BadRecords {
    /** The name of the output that skipped records go to, if the job has one. */
    public static final String OUTPUT = "bad records";

    public static final Schema SCHEMA = Schema.of(
            Column.of("file", FieldType.STRING), Column.of("offset", FieldType.LONG),
            Column.of("reason", FieldType.STRING), Column.of("record", FieldType.STRING));

    public static final Setting<String> SPEC_FILE = Setting.text("spec-file");
    /** How many may be skipped in the whole run. It is set only when they are to be skipped. */
    public static final Setting<Long> MAX = Setting.number("bad-records.max", 0);

    /** The record that a task is working on. */
    interface Current {
        RecordPlace place();

        String describePlace() throws IOException;
    }

    private final String specFile;
    private final Optional<Long> max;
    private final TaskReport report;
    private final @Nullable RowSink kept;

    BadRecords(Configuration job, TaskReport report, @Nullable RowSink kept) {
        this.specFile = SPEC_FILE.get(job);
        this.max = MAX.find(job);
        this.report = report;
        this.kept = kept;
    }

    void handle(BadRecordException fault, Current record) throws IOException {
        if (max.isEmpty()) {
            throw new Failures.Final(describe(fault, record)
                    + "\n  hint: to pass over such records, add bad_records: {action: skip, max: 100}");
        }
        if (report.examples().size() < TaskReport.MAX_EXAMPLES) {
            report.examples().add(describe(fault, record));
        }
        if (++report.bad > max.get()) {
            throw new Failures.Final(tooMany("more than " + max.get(), String.valueOf(max.get()), report));
        }
        if (kept != null) {
            RecordPlace place = record.place();
            kept.row()
                    .putString(Utf8.of(place.source()))
                    .putLong(place.offset() != RecordPlace.NO_OFFSET, place.offset())
                    .putString(Utf8.of(reason(fault) + " (" + specPlace(fault) + ")"))
                    .putString(Utf8.of(place.text()));
            kept.write();
        }
    }

    public static String tooMany(String count, String allowed, TaskReport report) {
        return "too many bad records: " + count + ", and bad_records has max: " + allowed + ". The first:\n"
                + String.join("\n", report.examples());
    }

    private String describe(BadRecordException fault, Current record) throws IOException {
        return "bad record in " + record.describePlace() + ": " + reason(fault)
                + "\n  record: " + BadRecordException.quote(record.place().text())
                + "\n  spec: " + specPlace(fault);
    }

    private static String reason(BadRecordException fault) {
        return fault.field() == null ? fault.reason() : "field " + fault.field() + ": " + fault.reason();
    }

    private String specPlace(BadRecordException fault) {
        return fault.specLine() == 0 ? specFile : specFile + ":" + fault.specLine();
    }
}
