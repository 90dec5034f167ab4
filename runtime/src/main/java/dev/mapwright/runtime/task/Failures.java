package dev.mapwright.runtime.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.util.DiskChecker;

/** Carries the cause of a task's failure to the Driver, in words for the user. */
public final class Failures {
    /** A failure that would happen again in every attempt, so that the job may as well be killed at once. */
    static final class Final extends RuntimeException {
        Final(String message) {
            super(message, null, false, false);
        }
    }

    private static final String FINAL_SUFFIX = ".final";

    private Failures() {}

    static void record(Configuration job, TaskAttemptID attempt, Throwable failure) {
        Optional<EmbeddedJob> embedded = EmbeddedJob.find(job);
        if (embedded.isPresent()) {
            embedded.get().fail(failure);
            return;
        }
        try {
            Path note = new Path(folder(job), attempt + (failure instanceof Final ? FINAL_SUFFIX : ".retried"));
            Path draft = new Path(folder(job), "_" + note.getName());
            FileSystem fileSystem = note.getFileSystem(job);
            if (!fileSystem.exists(Scratch.runFolder(job))) {
                return; // The run is over, and a note would bring its folder back.
            }
            try (OutputStream out = fileSystem.create(draft)) {
                out.write(describe(failure).getBytes(UTF_8));
            }
            fileSystem.rename(draft, note);
        } catch (IOException unrecorded) {
            failure.addSuppressed(unrecorded);
        }
    }

    /** What a task on a cluster recorded: the first failure that is final, or else the latest if any will do. */
    public static Optional<String> read(Configuration job, boolean onlyFinal) throws IOException {
        FileSystem fileSystem = folder(job).getFileSystem(job);
        if (!fileSystem.exists(folder(job))) {
            return Optional.empty();
        }
        List<FileStatus> notes = List.of(
                fileSystem.listStatus(folder(job), note -> !note.getName().startsWith("_")));
        Optional<FileStatus> chosen = notes.stream()
                .filter(note -> note.getPath().getName().endsWith(FINAL_SUFFIX))
                .findFirst()
                .or(() -> notes.stream()
                        .filter(note -> !onlyFinal)
                        .max(Comparator.comparingLong(FileStatus::getModificationTime)));
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = fileSystem.open(chosen.get().getPath())) {
            return Optional.of(new String(in.readAllBytes(), UTF_8));
        }
    }

    private static Path folder(Configuration job) {
        return new Path(Scratch.jobFolder(job), "failures");
    }

    /** What YARN says of an application that failed outside its tasks, less the stack frames in it. */
    public static String withoutStackTraces(String diagnostics) {
        return diagnostics.replaceAll("\\R\\t(at |\\.\\.\\. ).*", "").strip();
    }

    /** The most telling message in a chain of causes. */
    public static String describe(Throwable failure) {
        Throwable innermost = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof JobException || cause instanceof Final || cause instanceof BadRecordException) {
                return requireNonNull(cause.getMessage());
            }
            if (cause instanceof OutOfMemoryError) {
                return "a task ran out of memory (" + cause.getMessage()
                        + "); give it more with -Xmx in JAVA_OPTS, or on a"
                        + " cluster with mapreduce.map.memory.mb and mapreduce.reduce.memory.mb";
            }
            if (cause instanceof DiskChecker.DiskErrorException) {
                return "cannot write working files; free some space, or name another disk with java.io.tmpdir or"
                        + " mapreduce.cluster.local.dir: " + cause.getMessage();
            }
            innermost = cause;
        }
        String message = innermost.getMessage();
        return innermost instanceof IOException && message != null
                ? message.lines().findFirst().orElse("")
                : innermost.toString();
    }
}
