package dev.mapwright.bench.process;

import dev.mapwright.bench.data.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;

/** One whole process: its wall time, and the peak resident memory that the kernel reports. */
public record Measurement(double seconds, double megabytes) {
    private static final int TIME_LIMIT_MINUTES = 30;

    /** Runs a process under GNU time, and throws if it does not succeed. */
    public static Measurement of(ProcessBuilder builder, DataFolder data, Path log)
            throws IOException, InterruptedException {
        Path memory = data.scratch().resolve("peak-kilobytes");
        List<String> command = new ArrayList<>(List.of("time", "--format=%M", "--output=" + memory));
        command.addAll(builder.command());
        builder.command(command)
                .directory(data.path().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        long start = System.nanoTime();
        Process process = builder.start();
        if (!process.waitFor(TIME_LIMIT_MINUTES, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.waitFor();
            throw new IOException("stopped after " + TIME_LIMIT_MINUTES + " minutes");
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IOException("exit status " + process.exitValue());
        }
        return new Measurement(seconds, Long.parseLong(Files.readString(memory).strip()) / 1024.0);
    }

    public static Measurement median(List<Measurement> runs) {
        return new Measurement(median(runs, Measurement::seconds), median(runs, Measurement::megabytes));
    }

    private static double median(List<Measurement> runs, ToDoubleFunction<Measurement> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
