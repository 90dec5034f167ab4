package dev.mapwright.bench;

import dev.mapwright.bench.check.Digest;
import dev.mapwright.bench.check.Outputs;
import dev.mapwright.bench.data.DataFolder;
import dev.mapwright.bench.data.Table;
import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Measurement;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.report.Result;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Times engines on workloads, one process at a time. */
record Trials(Setting setting, int runs, String run, Path logs) {
    /** Once runs have taken so long together, they are not repeated. */
    static final int ENOUGH_SECONDS = 10;

    Result time(Workload workload, Engine engine) throws IOException, SQLException, InterruptedException {
        DataFolder data = setting.data();
        long inputBytes = readInput(workload);
        Path log = Files.createDirectories(logs).resolve(workload.name() + "-" + engine.name() + ".log");
        List<Measurement> measurements = new ArrayList<>();
        Digest digest = null;
        String failure = null;
        try {
            for (int index = engine.needsFirstRun() ? -1 : 0; index < runs && !isLongEnough(measurements); index++) {
                data.clear();
                Measurement measurement = Measurement.of(engine.process(workload, setting), data, log);
                if (index >= 0) {
                    measurements.add(measurement);
                }
            }
            if (workload.command().isEmpty()) {
                digest = Outputs.digest(workload, data);
                failure = digest.rows() == 0 ? "it wrote no rows" : null;
            }
        } catch (IOException | SQLException | RuntimeException exception) {
            failure = Objects.toString(exception.getMessage(), exception.toString())
                            .replace('\n', ' ') + "; see " + Setting.HOME.relativize(log);
        }
        data.clear();
        System.err.printf(
                "%-18s %-10s %s%n",
                workload.name(),
                engine.name(),
                failure == null
                        ? "%.2f s".formatted(Measurement.median(measurements).seconds())
                        : "FAILED: " + failure);
        return new Result(
                new Result.Series(data.scale(), setting.heap()),
                workload.name(),
                engine.name(),
                run,
                inputBytes,
                measurements,
                digest,
                failure);
    }

    private static boolean isLongEnough(List<Measurement> measurements) {
        return measurements.stream().mapToDouble(Measurement::seconds).sum() > ENOUGH_SECONDS;
    }

    /** Makes the input if need be and reads it, so that every engine finds it in the page cache. */
    private long readInput(Workload workload) throws IOException, SQLException {
        long bytes = 0;
        for (Table table : workload.tables()) {
            for (Path file : Outputs.files(setting.data().folderOf(table))) {
                bytes += Files.copy(file, OutputStream.nullOutputStream());
            }
        }
        return bytes;
    }
}
