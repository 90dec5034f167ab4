package dev.mapwright.bench.report;

import dev.mapwright.bench.check.Digest;
import dev.mapwright.bench.process.Measurement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The engines on one workload, in one series.
 *
 * @param witnesses the results whose rows should be the same: those on the same data, with any heap
 */
public record Comparison(String workload, List<Result> results, List<Result> witnesses) {
    static final String MAPWRIGHT = "mapwright";
    static final List<String> PEERS = List.of("textbook", "spark", "duckdb");

    /** One comparison for each of these workloads that has a result in the series. */
    public static List<Comparison> of(List<Result> all, Result.Series series, List<String> workloads) {
        return workloads.stream()
                .map(workload -> {
                    List<Result> sameData = all.stream()
                            .filter(result -> result.workload().equals(workload)
                                    && result.series().scale() == series.scale())
                            .toList();
                    return new Comparison(
                            workload,
                            sameData.stream()
                                    .filter(result -> result.series().equals(series))
                                    .toList(),
                            sameData);
                })
                .filter(comparison -> !comparison.results.isEmpty())
                .toList();
    }

    public boolean isSound() {
        return results.stream().allMatch(Result::succeeded) && agreements().size() <= 1;
    }

    Optional<Result> result(String engine) {
        return results.stream().filter(result -> result.engine().equals(engine)).findFirst();
    }

    /** A peer's figure over Mapwright's. There is none unless both succeeded and all rows agree. */
    Optional<Double> ratio(String peer, ToDoubleFunction<Measurement> figure) {
        return agreements().size() > 1
                ? Optional.empty()
                : figure(peer, figure)
                        .flatMap(theirs -> figure(MAPWRIGHT, figure).map(ours -> theirs / ours));
    }

    /** The witnesses, grouped by the rows that they wrote. */
    Map<Digest, List<Result>> agreements() {
        Map<Digest, List<Result>> groups = new LinkedHashMap<>();
        for (Result result : witnesses) {
            Digest digest = result.digest();
            if (digest != null) {
                Digest same = groups.keySet().stream()
                        .filter(digest::agreesWith)
                        .findFirst()
                        .orElse(digest);
                groups.computeIfAbsent(same, _ -> new ArrayList<>()).add(result);
            }
        }
        return groups;
    }

    private Optional<Double> figure(String engine, ToDoubleFunction<Measurement> figure) {
        return result(engine).filter(Result::succeeded).map(result -> figure.applyAsDouble(result.median()));
    }
}
