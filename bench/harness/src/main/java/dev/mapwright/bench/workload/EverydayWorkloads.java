package dev.mapwright.bench.workload;

import dev.mapwright.bench.data.EverydayTables;
import java.util.List;

/** Five jobs over data of other shapes than the classic ones have. */
final class EverydayWorkloads {
    private static final String LOG_LINE =
            "'^[^ ]+ [^ ]+ [^ ]+ .[^ ]+ [^ ]+ \"[^ ]+ /([a-z]+)/[^\"]*\" ([0-9]+) ([0-9]+) '";

    private EverydayWorkloads() {}

    static List<Workload> all() {
        return List.of(
                new Workload("web-log", EverydayTables.REQUESTS)
                        .spark("""
                        SELECT regexp_extract(line, %1$s, 1), regexp_extract(line, %1$s, 2), count(*),
                          sum(bigint(regexp_extract(line, %1$s, 3))) FROM requests GROUP BY 1, 2
                        """.formatted(LOG_LINE))
                        .duckDb("""
                        SELECT part.section, part.status, count(*), sum(part.size::bigint)
                        FROM (SELECT regexp_extract(line, %s, ['section', 'status', 'size']) AS part FROM requests) GROUP BY 1, 2
                        """.formatted(LOG_LINE)),
                new Workload("quoted-csv", EverydayTables.REVIEWS).sql("""
                        SELECT product, count(*), sum(stars) FROM reviews WHERE contains(lower(body), 'broken') GROUP BY 1
                        """),
                new Workload("fixed-width", EverydayTables.READINGS).sql("""
                        SELECT substr(line, 1, 6), substr(line, 7, 4), max(CAST(substr(line, 55, 5) AS int)) FROM readings
                        WHERE substr(line, 60, 1) < '8' GROUP BY 1, 2
                        """),
                new Workload("top-per-group", EverydayTables.TRADES).sql("""
                        SELECT id, symbol, price FROM (
                          SELECT *, row_number() OVER (PARTITION BY symbol ORDER BY price DESC, id) AS place FROM trades
                        ) WHERE place <= 3
                        """),
                new Workload("lag", EverydayTables.TRADES).sql("""
                        SELECT symbol, count(*), max(change) FROM (
                          SELECT symbol, price - lag(price) OVER (PARTITION BY symbol ORDER BY id) AS change FROM trades
                        ) WHERE change > 0 GROUP BY 1
                        """));
    }
}
