package dev.mapwright.runtime.input;

import dev.mapwright.runtime.config.Setting;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.security.Credentials;

/**
 * An input format whose values are blocks of rows. The Driver asks for splits before any job starts, so that is where
 * a format reports, with a {@link JobException}, whatever it can see to be wrong. Its splits must be Writable.
 */
public abstract class RowInputFormat extends InputFormat<NullWritable, InputRows> {
    /** The declared fields. A row's getters take indexes into this list. */
    public static final Setting<List<InputField>> FIELDS =
            Setting.list("input.fields", InputField::pack, InputField::unpack);

    /**
     * When above 0, the caller will read only the start of each split, and wants about this many, spread over the
     * input. A format that can choose its splits then ignores the spec's.
     */
    public static final Setting<Long> SAMPLE_SPLITS = Setting.number("input.sample-splits", 0);

    /** Adds what the input needs to log in. It runs in the Driver, before splits are asked for. */
    public void addSecrets(Configuration settings, Credentials credentials) throws IOException {}
}
