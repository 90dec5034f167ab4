package dev.mapwright.bench.report;

import dev.mapwright.bench.check.Digest;
import dev.mapwright.bench.process.Measurement;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One series as Markdown: tables of time and memory, the geometric means, failures, and where each figure is from. */
public final class MarkdownReport {
    private static final List<String> ENGINES = Stream.concat(
                    Stream.of(Comparison.MAPWRIGHT), Comparison.PEERS.stream())
            .toList();

    private final Result.Series series;
    private final List<Comparison> comparisons;
    private final List<Result> results;
    private final List<String> runs;
    private final StringBuilder text = new StringBuilder();

    private MarkdownReport(Result.Series series, List<Comparison> comparisons) {
        this.series = series;
        this.comparisons = comparisons;
        results = comparisons.stream()
                .flatMap(comparison -> comparison.results().stream())
                .toList();
        runs = results.stream().map(Result::run).distinct().sorted().toList();
    }

    public static String of(Result.Series series, List<Comparison> comparisons) {
        return new MarkdownReport(series, comparisons).write();
    }

    private String write() {
        text.append("## ")
                .append(series.title())
                .append("\n\nMedians of whole processes. In brackets, the peer's figure over Mapwright's.\n");
        table("Seconds", Measurement::seconds, 2);
        text.append('\n');
        mean("the faster of textbook and Spark", List.of("textbook", "spark"));
        mean("DuckDB", List.of("duckdb"));
        table("Peak memory, MB", Measurement::megabytes, 0);
        text.append('\n');
        results.stream()
                .filter(result -> !result.succeeded())
                .forEach(result -> text.append(
                        "- **%s failed on %s**: %s\n".formatted(result.engine(), result.workload(), result.failure())));
        for (int index = 0; index < runs.size(); index++) {
            text.append("- <sup>%d</sup> %s\n".formatted(index + 1, runs.get(index)));
        }
        return text.toString();
    }

    private void table(String title, ToDoubleFunction<Measurement> figure, int places) {
        text.append("\n| ")
                .append(title)
                .append(
                        " | Input, MB | Mapwright | Textbook | Spark | DuckDB | Rows |\n|---|--:|--:|--:|--:|--:|---|\n");
        for (Comparison comparison : comparisons) {
            text.append("| ")
                    .append(comparison.workload())
                    .append(" | ")
                    .append(number(comparison.results().getFirst().inputBytes() / 1e6, 0));
            for (String engine : ENGINES) {
                text.append(" | ")
                        .append(comparison
                                .result(engine)
                                .map(result -> cell(comparison, result, figure, places))
                                .orElse(""));
            }
            text.append(" | ").append(verdict(comparison)).append(" |\n");
        }
    }

    private String cell(Comparison comparison, Result result, ToDoubleFunction<Measurement> figure, int places) {
        String source = " <sup>" + (runs.indexOf(result.run()) + 1) + "</sup>";
        if (!result.succeeded()) {
            return "**FAILED**" + source;
        }
        String ratio = comparison
                .ratio(result.engine(), figure)
                .filter(_ -> Comparison.PEERS.contains(result.engine()))
                .map(value -> " (" + number(value, 2) + "x)")
                .orElse("");
        return number(figure.applyAsDouble(result.median()), places) + ratio + source;
    }

    private static String verdict(Comparison comparison) {
        Map<Digest, List<Result>> groups = comparison.agreements();
        if (groups.size() > 1) {
            return groups.entrySet().stream()
                    .map(group -> group.getValue().stream()
                                    .map(result -> (result.engine() + " "
                                                    + result.series().heap())
                                            .strip())
                                    .collect(Collectors.joining(", "))
                            + " (" + group.getKey().rows() + ")")
                    .collect(Collectors.joining(" against ", "**DIFFER**: ", ""));
        }
        return groups.entrySet().stream()
                .map(group -> group.getKey().rows()
                        + (group.getValue().stream()
                                                .map(Result::engine)
                                                .distinct()
                                                .count()
                                        > 1
                                ? " agree"
                                : ", not compared"))
                .findFirst()
                .orElse("");
    }

    /** Jobs on next to no data measure start-up, and have a target of their own, so they are left out. */
    private void mean(String title, List<String> peers) {
        double[] ratios = comparisons.stream()
                .filter(comparison -> comparison.results().getFirst().inputBytes() > 1000)
                .flatMap(comparison -> peers.stream()
                        .flatMap(peer -> comparison.ratio(peer, Measurement::seconds).stream())
                        .min(Comparator.naturalOrder())
                        .stream())
                .mapToDouble(Math::log)
                .toArray();
        Arrays.stream(ratios)
                .average()
                .ifPresent(mean -> text.append(
                        "- Geometric mean against %s: **%sx** over %d workloads, without the two-line jobs\n"
                                .formatted(title, number(Math.exp(mean), 2), ratios.length)));
    }

    static String number(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }
}
