package dev.mapwright.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.bench.data.DataFolder;
import dev.mapwright.bench.duckdb.DuckDbEngine;
import dev.mapwright.bench.mapwright.MapwrightEngine;
import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.report.Chart;
import dev.mapwright.bench.report.Comparison;
import dev.mapwright.bench.report.MarkdownReport;
import dev.mapwright.bench.report.Result;
import dev.mapwright.bench.report.ResultsFile;
import dev.mapwright.bench.spark.SparkEngine;
import dev.mapwright.bench.textbook.TextbookEngine;
import dev.mapwright.bench.workload.Workload;
import dev.mapwright.bench.workload.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of {@code bench/run}. */
@Command(
        name = "bench/run",
        description = "Times Mapwright beside its peers, and checks that their rows agree.",
        sortOptions = false)
public final class Benchmark implements Callable<Integer> {
    private static final Path TARGET = Setting.HOME.resolve("target");
    private static final List<Engine> ENGINES =
            List.of(new MapwrightEngine(), new TextbookEngine(), new SparkEngine(), new DuckDbEngine());

    private final ResultsFile results = new ResultsFile(TARGET.resolve("results.json"));

    @Option(names = "--only", split = ",", paramLabel = "NAME", description = "Workloads (default: all).")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--peers",
            split = ",",
            paramLabel = "ENGINE",
            description = "Any of mapwright, textbook, spark and duckdb (default: all).")
    List<String> peers = new ArrayList<>();

    @Option(names = "--scale", paramLabel = "F", description = "The size of the data; 1, the default, is about 500 MB.")
    double scale = 1;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Timed runs of each engine, fewer once they have taken " + Trials.ENOUGH_SECONDS
                    + " s (default: 3).")
    int runs = 3;

    @Option(names = "--heap", paramLabel = "SIZE", description = "Each engine's heap, such as 256m or 2g.")
    String heap = "";

    @Option(names = "--data", paramLabel = "DIR", description = "Where data is kept (default: bench/target/data).")
    Path data = TARGET.resolve("data");

    @Option(
            names = "--cluster",
            paramLabel = "DIR",
            description =
                    "Compares task time and shuffled bytes with the textbook jobs', on the cluster that these files describe.")
    @Nullable
    Path cluster;

    @Option(names = "--report", description = "Runs nothing: prints the saved results and draws their charts.")
    boolean report;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmark()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        List<Workload> workloads = choose("workload", Workloads.all(), Workload::name, only);
        List<Engine> engines = choose("engine", ENGINES, Engine::name, peers);
        require(scale > 0 && scale <= 100, "--scale must be above 0 and at most 100.");
        require(runs > 0, "--runs must be at least 1.");
        require(heap.matches("([1-9][0-9]*[mg])?"), "--heap must be a size such as 256m or 2g.");
        if (cluster != null) {
            System.out.println(ClusterComparison.of(setting(), workloads));
            return 0;
        }
        List<Result.Series> shown = List.of(new Result.Series(scale, heap));
        if (report) {
            shown = results.read().stream().map(Result::series).distinct().toList();
            require(!shown.isEmpty(), "There are no results yet: run bench/run without --report first.");
        } else {
            measure(workloads, engines);
        }
        boolean sound = true;
        for (Result.Series series : shown) {
            List<Comparison> comparisons = Comparison.of(
                    results.read(),
                    series,
                    workloads.stream().map(Workload::name).toList());
            System.out.println(MarkdownReport.of(series, comparisons));
            if (report) {
                String name = "chart-" + series.scale() + (series.heap().isEmpty() ? "" : "-" + series.heap()) + ".svg";
                System.err.println("Drew " + Files.writeString(TARGET.resolve(name), Chart.of(series, comparisons)));
            }
            sound &= comparisons.stream().allMatch(Comparison::isSound);
        }
        return sound ? 0 : 1;
    }

    private void measure(List<Workload> workloads, List<Engine> engines)
            throws IOException, SQLException, InterruptedException {
        Setting setting = setting();
        String run = "%s, commit %s, %d cores (%s), Java %s, median of up to %d"
                .formatted(
                        Instant.now().truncatedTo(ChronoUnit.SECONDS),
                        commit(),
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("os.arch"),
                        System.getProperty("java.version"),
                        runs);
        Trials trials = new Trials(setting, runs, run, TARGET.resolve("logs"));
        for (Workload workload : workloads) {
            for (Engine engine : engines) {
                if (engine.supports(workload)) {
                    results.add(trials.time(workload, engine));
                }
            }
        }
    }

    private Setting setting() {
        return new Setting(
                new DataFolder(data.toAbsolutePath().resolve("scale-" + scale), scale),
                heap,
                cluster == null ? null : cluster.toAbsolutePath());
    }

    private static String commit() throws IOException, InterruptedException {
        Process git = new ProcessBuilder("git", "describe", "--always", "--dirty")
                .directory(Setting.HOME.toFile())
                .start();
        String commit = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        return git.waitFor() == 0 ? commit : "unknown";
    }

    private <T> List<T> choose(String kind, List<T> all, Function<T, String> nameOf, List<String> chosen) {
        List<String> names = all.stream().map(nameOf).toList();
        chosen.forEach(name -> require(
                names.contains(name),
                "There is no %s '%s'. Choose from: %s".formatted(kind, name, String.join(", ", names))));
        return all.stream()
                .filter(each -> chosen.isEmpty() || chosen.contains(nameOf.apply(each)))
                .toList();
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new CommandLine.ParameterException(new CommandLine(new Benchmark()), message);
        }
    }
}
