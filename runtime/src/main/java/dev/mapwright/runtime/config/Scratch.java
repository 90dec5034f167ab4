package dev.mapwright.runtime.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The folder of a run's own files, which its tasks can reach and which is removed when it ends. */
public final class Scratch {
    private static final Setting<String> RUN = Setting.text("scratch.run");
    private static final Setting<Long> JOB_NUMBER = Setting.number("scratch.job", 0);

    private Scratch() {}

    public static void setRunFolder(Configuration configuration, Path folder) {
        RUN.set(configuration, folder.toUri().toString());
    }

    public static void setJobNumber(Configuration configuration, int number) {
        JOB_NUMBER.set(configuration, (long) number);
    }

    public static Path runFolder(Configuration configuration) {
        return new Path(URI.create(RUN.get(configuration)));
    }

    /** Where one job's tasks leave their reports and failures. It also identifies the job. */
    public static Path jobFolder(Configuration configuration) {
        return new Path(runFolder(configuration), "job-" + JOB_NUMBER.get(configuration));
    }

    /** A stage's name is the user's text, so the folder is named by a digest of it. */
    public static Path stageFolder(Configuration configuration, String stage) {
        return new Path(runFolder(configuration), "stage-" + UUID.nameUUIDFromBytes(stage.getBytes(UTF_8)));
    }
}
