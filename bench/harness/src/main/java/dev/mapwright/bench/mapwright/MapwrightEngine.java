package dev.mapwright.bench.mapwright;

import dev.mapwright.bench.data.Format;
import dev.mapwright.bench.data.Table;
import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Runs the launcher at the top of the repository. */
public final class MapwrightEngine implements Engine {
    /** The benchmark's own specs, copied in turn until there are a thousand, at any scale. */
    public static final Table THOUSAND_SPECS = new Table("specs", Format.LINES, "line string", (folder, _) -> {
        try (Stream<Path> files = Files.list(Setting.HOME.resolve("specs"))) {
            List<Path> specs = files.sorted().toList();
            for (int index = 0; index < 1000; index++) {
                Files.copy(specs.get(index % specs.size()), folder.resolve("spec-" + index + ".yaml"));
            }
        }
    });

    /** Word count with one small test, and with 21. */
    public static final Table TESTED_SPECS = new Table("tested", Format.LINES, "line string", (folder, _) -> {
        for (int tests : List.of(1, 21)) {
            Files.writeString(
                    folder.resolve(tests + ".yaml"),
                    Files.readString(spec("word-count")) + "tests:\n"
                            + "  - {given: a b a, expect: [{word: a, count: 2}, {word: b, count: 1}]}\n".repeat(tests));
        }
    });

    private static final String LAUNCHER =
            Setting.HOME.resolveSibling("mapwright").toString();

    /** A spec that holds this text gets another in its place for every run, so it never meets the compile cache. */
    private static final String EDITED = "EDITED";

    public static Path spec(String name) {
        return Setting.HOME.resolve("specs").resolve(name + ".yaml");
    }

    @Override
    public String name() {
        return "mapwright";
    }

    @Override
    public boolean supports(Workload workload) {
        return true;
    }

    @Override
    public boolean needsFirstRun() {
        return true;
    }

    @Override
    public ProcessBuilder process(Workload workload, Setting setting) throws IOException {
        if (workload.packagedSpec().isPresent()) {
            return hadoopJar(spec(workload.packagedSpec().get()), setting);
        }
        List<String> command = new ArrayList<>(List.of(LAUNCHER));
        command.addAll(
                workload.command().isEmpty()
                        ? List.of("run", "--local", specToRun(workload, setting).toString())
                        : workload.command());
        if (setting.cluster() != null) {
            // As many reducers as the textbook jobs have.
            command.remove("--local");
            command.addAll(List.of(
                    "--conf",
                    setting.cluster().toString(),
                    "-Dmapreduce.job.reduces=" + Runtime.getRuntime().availableProcessors()));
        }
        ProcessBuilder process = new ProcessBuilder(command);
        setting.heapOptions()
                .forEach(option ->
                        process.environment().merge("JAVA_OPTS", option, (given, heap) -> given + " " + heap));
        return process;
    }

    /** RunJar is what the {@code hadoop jar} script starts. */
    private static ProcessBuilder hadoopJar(Path spec, Setting setting) throws IOException {
        String jar = setting.data().scratch().resolve("job.jar").toString();
        Process packaging = new ProcessBuilder(LAUNCHER, "package", spec.toString(), "-o", jar)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (packaging.onExit().join().exitValue() != 0) {
            throw new IOException("cannot package " + spec);
        }
        return setting.java("harness", "", List.of("org.apache.hadoop.util.RunJar", jar));
    }

    private static Path specToRun(Workload workload, Setting setting) throws IOException {
        Path spec = spec(workload.name());
        String text = Files.readString(spec);
        return text.contains(EDITED)
                ? Files.writeString(
                        setting.data().scratch().resolve(spec.getFileName()),
                        text.replace(EDITED, UUID.randomUUID().toString()))
                : spec;
    }
}
