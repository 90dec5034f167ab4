package dev.mapwright.bench.workload;

import dev.mapwright.bench.data.Tables;
import java.util.List;

/** One job for each family of functions, and one for the aggregates. */
final class FunctionWorkloads {
    private static final String AGGREGATES = """
        SELECT shop, avg(score), stddev(score), variance(score), stddev_pop(score), var_pop(score), median(score),
          percentile_cont(0.95) WITHIN GROUP (ORDER BY score), count(*), count(DISTINCT visitor), count_if(cents > 50000),
          sum(cents), min(cents), max(cents), min_by(url, id), max_by(url, id),
        """;
    private static final String NUMBERS =
            ", round(sqrt(score), 2), ln(score), pow(score, 1.5), floor(score) FROM events";

    private FunctionWorkloads() {}

    static List<Workload> all() {
        return List.of(
                new Workload("text-functions", Tables.EVENTS).sql("""
                SELECT id, upper(substr(url, 9, 12)), length(url), replace(url, '/', '_'), lpad(lower(country), 12, '*'),
                  instr(url, '?'), concat(trim(country), '-', shop), md5(url) FROM events
                """),
                new Workload("regex-functions", Tables.EVENTS).spark("""
                SELECT id, regexp_extract(url, '/([a-z]+)/[0-9]+', 1), regexp_replace(url, '[0-9]+', 'N'),
                  url RLIKE '[02468]$' FROM events
                """).duckDb("""
                SELECT id, regexp_extract(url, '/([a-z]+)/[0-9]+', 1), regexp_replace(url, '[0-9]+', 'N', 'g'),
                  regexp_matches(url, '[02468]$') FROM events
                """),
                new Workload("list-functions", Tables.WORDS).spark("""
                SELECT size(parts), element_at(parts, -1), array_join(slice(sort_array(array_distinct(parts)), 1, 3), ' '),
                  array_contains(parts, 'ab') FROM (SELECT split(line, ' ') AS parts FROM words)
                """).duckDb("""
                SELECT len(parts), parts[-1], array_to_string(list_sort(list_distinct(parts))[1:3], ' '),
                  list_contains(parts, 'ab') FROM (SELECT split(line, ' ') AS parts FROM words)
                """),
                new Workload("number-functions", Tables.EVENTS)
                        .spark("SELECT id, abs(cents - 50000), cents DIV 100" + NUMBERS)
                        .duckDb("SELECT id, abs(cents - 50000), cents // 100" + NUMBERS)
                        .approximate(4, 5, 6, 7),
                new Workload("time-functions", Tables.EVENTS).spark("""
                SELECT id, year(seen), month(seen), hour(seen), date_format(seen, 'dd/MM/yyyy HH:mm'),
                  date_add(seen::date, 30), datediff(seen::date, DATE '2020-01-01'), unix_seconds(seen) FROM events
                """).duckDb("""
                SELECT id, year(seen), month(seen), hour(seen), strftime(seen, '%d/%m/%Y %H:%M'),
                  seen::date + 30, seen::date - DATE '2020-01-01', epoch(seen)::bigint FROM events
                """),
                new Workload("aggregates", Tables.EVENTS)
                        .spark(AGGREGATES
                                + "array_join(sort_array(collect_set(country)), ',') FROM events GROUP BY shop")
                        .duckDb(AGGREGATES
                                + "array_to_string(list_sort(list(DISTINCT country)), ',') FROM events GROUP BY shop")
                        .approximate(2, 3, 4, 5, 6, 7, 8));
    }
}
