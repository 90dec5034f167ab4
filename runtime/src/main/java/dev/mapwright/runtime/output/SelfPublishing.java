package dev.mapwright.runtime.output;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.Credentials;

/** An output format that is not files in a folder, and so stages and publishes its rows in its own way. */
public interface SelfPublishing {
    /**
     * Checks the destination and prepares to stage rows for it. It runs in the Driver before any job starts.
     *
     * @param settings the output's settings over the job's; what is set here reaches the tasks
     * @param credentials the job's credentials, which are the only way that a secret may reach them
     */
    Publication stage(Configuration settings, Credentials credentials) throws IOException;
}
