package dev.mapwright.bench.workload;

import dev.mapwright.bench.data.Format;
import dev.mapwright.bench.data.Table;
import dev.mapwright.bench.data.Tables;
import dev.mapwright.bench.mapwright.MapwrightEngine;
import dev.mapwright.bench.textbook.Distinct;
import dev.mapwright.bench.textbook.Grep;
import dev.mapwright.bench.textbook.MapJoin;
import dev.mapwright.bench.textbook.PageRank;
import dev.mapwright.bench.textbook.ReduceJoin;
import dev.mapwright.bench.textbook.Route;
import dev.mapwright.bench.textbook.RunningTotal;
import dev.mapwright.bench.textbook.Top;
import dev.mapwright.bench.textbook.TotalSort;
import dev.mapwright.bench.textbook.Totals;
import dev.mapwright.bench.textbook.TwoShuffles;
import dev.mapwright.bench.textbook.WordCount;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every workload, in the order of the report. */
public final class Workloads {
    private Workloads() {}

    public static List<Workload> all() {
        return Stream.of(
                        classics(),
                        smallJobs(),
                        TpchWorkloads.all(),
                        formats(),
                        shapes(),
                        FunctionWorkloads.all(),
                        EverydayWorkloads.all(),
                        packaged(),
                        commands())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Workload> classics() {
        return List.of(
                wordCount("word-count", Tables.WORDS, "").textbook(WordCount.class, "words"),
                new Workload("distinct", Tables.PAIRS)
                        .sql("SELECT DISTINCT * FROM pairs")
                        .textbook(Distinct.class),
                new Workload("grep", Tables.WORDS)
                        .output(Format.LINES)
                        .spark("SELECT * FROM words WHERE line RLIKE 'q[a-e]+z'")
                        .duckDb("SELECT * FROM words WHERE regexp_matches(line, 'q[a-e]+z')")
                        .textbook(Grep.class),
                new Workload("sort", Tables.RECORDS)
                        .sql("SELECT * FROM records ORDER BY key")
                        .ordered()
                        .textbook(TotalSort.class),
                new Workload("top", Tables.EVENTS)
                        .sql("SELECT id, cents, url FROM events ORDER BY cents DESC, id LIMIT 100")
                        .ordered()
                        .textbook(Top.class),
                totals("group-few", Tables.EVENTS, "country").textbook(Totals.class, "COUNTRY"),
                totals("group-many", Tables.EVENTS, "visitor").textbook(Totals.class, "VISITOR"),
                totals("group-skewed", Tables.EVENTS, "product").textbook(Totals.class, "PRODUCT"),
                new Workload("map-join", Tables.EVENTS, Tables.PRODUCTS)
                        .sql(
                                "SELECT /*+ BROADCAST(products) */ id, cents, title FROM events JOIN products USING (product)")
                        .textbook(MapJoin.class),
                new Workload("reduce-join", Tables.EVENTS, Tables.VISITORS)
                        .sql("SELECT id, cents, email FROM events JOIN visitors USING (visitor)")
                        .textbook(ReduceJoin.class),
                new Workload("window", Tables.EVENTS).sql("""
                SELECT id, row_number() OVER w AS position, sum(cents) OVER w AS spent FROM events
                WINDOW w AS (PARTITION BY visitor ORDER BY seen, id ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
                """).textbook(RunningTotal.class),
                new Workload("two-shuffles", Tables.EVENTS).sql("""
                SELECT sales, count(*), sum(total)
                FROM (SELECT count(*) AS sales, sum(cents) AS total FROM events GROUP BY visitor) GROUP BY sales
                """).textbook(TwoShuffles.class),
                new Workload("route", Tables.EVENTS)
                        .sql("SELECT id, cents, url, shop FROM events")
                        .folderColumn("shop")
                        .textbook(Route.class),
                pageRank());
    }

    private static List<Workload> smallJobs() {
        return Stream.of("two-lines", "two-lines-edited")
                .map(name -> wordCount(name, Tables.TWO_LINES, "").textbook(WordCount.class, "two_lines"))
                .toList();
    }

    /** The same specs as jars under {@code hadoop jar}, which has neither the launcher's JVM options nor its cache. */
    private static List<Workload> packaged() {
        return List.of(
                wordCount("jar-two-lines", Tables.TWO_LINES, "")
                        .packagedFrom("two-lines")
                        .textbook(WordCount.class, "two_lines"),
                totals("jar-group-few", Tables.EVENTS, "country")
                        .packagedFrom("group-few")
                        .textbook(Totals.class, "COUNTRY"));
    }

    private static List<Workload> formats() {
        List<Workload> workloads = new ArrayList<>();
        for (Format format : List.of(Format.CSV, Format.JSONL, Format.PARQUET, Format.AVRO)) {
            String name = format.name().toLowerCase(Locale.ROOT);
            workloads.add(new Workload("read-" + name, Tables.eventsAs(format))
                    .sql("""
                SELECT country, max(id), max(visitor), sum(shop), sum(product), sum(cents), sum(score), max(seen), max(url)
                FROM events_%s GROUP BY country
                """.formatted(name))
                    .approximate(7));
            workloads.add(new Workload("write-" + name, Tables.EVENTS)
                    .sql("SELECT * FROM events")
                    .output(format));
        }
        workloads.add(new Workload("read-sequence", Tables.eventsAs(Format.SEQUENCE))
                .spark("SELECT sum(id), max(line) FROM events_sequence"));
        workloads.add(new Workload("write-sequence", Tables.EVENT_TEXT)
                .spark("SELECT bigint(substring_index(line, '\t', 1)), substr(line, instr(line, '\t') + 1) FROM events")
                .output(Format.SEQUENCE));
        return workloads;
    }

    private static List<Workload> shapes() {
        return List.of(
                totals("gzip", Tables.EVENTS_GZIP, "country"),
                totals("small-files", Tables.EVENTS_SMALL, "country"),
                new Workload("wide-rows", Tables.WIDE).sql("SELECT c1, sum(c100), max(c200) FROM wide GROUP BY c1"),
                totals("long-keys", Tables.LONG_KEYS, "path"),
                wordCount("chinese", Tables.CHINESE, ", length(word)"));
    }

    private static List<Workload> commands() {
        Table specs = MapwrightEngine.THOUSAND_SPECS;
        String spec = MapwrightEngine.spec("word-count").toString();
        return List.of(
                new Workload("validate-one").command("validate", spec),
                new Workload("validate-1000", specs).command("validate", specs.name()),
                new Workload("test-one", MapwrightEngine.TESTED_SPECS).command("test", "tested/1.yaml"),
                new Workload("test-21", MapwrightEngine.TESTED_SPECS).command("test", "tested/21.yaml"),
                new Workload("generate").command("generate", spec, "-o", "out"));
    }

    private static Workload wordCount(String name, Table table, String moreColumns) {
        String counts = "SELECT word, count(*)" + moreColumns + " FROM (SELECT ";
        String ofWords = "(split(line, ' ')) AS word FROM " + table.name() + ") WHERE word <> '' GROUP BY word";
        return new Workload(name, table).spark(counts + "explode" + ofWords).duckDb(counts + "unnest" + ofWords);
    }

    private static Workload totals(String name, Table table, String key) {
        return new Workload(name, table)
                .sql("SELECT %s, count(*), sum(cents) FROM %s GROUP BY 1".formatted(key, table.name()));
    }

    private static Workload pageRank() {
        StringBuilder rounds = new StringBuilder("""
            edges AS SELECT page, target, count(*) OVER (PARTITION BY page) AS degree FROM links;
            WITH round0 AS (SELECT DISTINCT page, CAST(1 AS double) AS rank FROM edges)
            """);
        for (int round = 1; round <= PageRank.ROUNDS; round++) {
            rounds.append("""
                , round%d AS (SELECT target AS page, 0.15 + 0.85 * sum(rank / degree) AS rank
                FROM edges JOIN round%d USING (page) GROUP BY target)
                """.formatted(round, round - 1));
        }
        rounds.append("SELECT * FROM round").append(PageRank.ROUNDS);
        return new Workload("pagerank", Tables.LINKS)
                .spark("CACHE TABLE " + rounds)
                .duckDb("CREATE TABLE " + rounds)
                .approximate(2)
                .textbook(PageRank.class);
    }
}
