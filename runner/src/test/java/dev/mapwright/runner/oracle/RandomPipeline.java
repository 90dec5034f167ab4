package dev.mapwright.runner.oracle;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A seeded pipeline over two {@link Table}s, grown one step at a time as a spec's steps and as a DuckDB query. */
final class RandomPipeline {
    private final Random random;
    private final String otherSql;
    private final List<String> map = new ArrayList<>();
    private final List<String> reduce = new ArrayList<>();
    private SequencedMap<String, String> fields = new LinkedHashMap<>();
    private String sql;
    private String order = "";
    private int names;

    RandomPipeline(Random random, Path data, Path other) {
        this.random = random;
        otherSql = Table.sql(other);
        sql = Table.sql(data);
        fields.put("id", "int");
        fields.putAll(Table.FIELDS);
        List<String> kept = some(6);
        step(map, "select: " + kept, "select " + String.join(", ", kept) + " from " + sql);
        keep(kept);
        if (random.nextBoolean()) {
            join(map, pick(List.of("inner", "left", "semi", "anti")));
        }
        List<Runnable> shuffles = List.of(
                this::group,
                this::group,
                this::distinct,
                this::sort,
                this::top,
                this::window,
                this::window,
                this::partition,
                () -> join(reduce, pick(List.of("inner", "left", "right", "full", "semi", "anti"))));
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            order = "";
            pick(shuffles).run();
            if (random.nextInt(4) == 0) {
                String condition = pick(List.copyOf(fields.keySet())) + " is not null";
                step(reduce, "filter: " + condition, "select * from " + sql + " where " + condition);
            }
        }
    }

    String spec(String split, int reducers) {
        return "stages:\n  other:\n    input: " + Table.input("other.jsonl", "")
                + "\n    map: [{select: [s, i, d, n]}]\n"
                + "input: " + Table.input("in.jsonl", ", split: " + split) + "\nmap:\n" + String.join("", map)
                + "reduce:\n" + String.join("", reduce)
                + "reducers: " + reducers + "\noutput: {path: DIR/out, format: jsonl}\n";
    }

    String sql() {
        return "select * from " + sql + order;
    }

    boolean isOrdered() {
        return !order.isEmpty();
    }

    private void group() {
        List<String> keys = some(random.nextInt(3));
        SequencedMap<String, String[]> made = new LinkedHashMap<>();
        for (int count = 1 + random.nextInt(5); count > 0; count--) {
            made.put("a" + ++names, aggregate(""));
        }
        step(
                reduce,
                "group: {" + (keys.isEmpty() ? "" : "by: " + keys + ", ") + "aggregate: " + entries(made) + "}",
                "select " + Stream.concat(keys.stream(), columns(made)).collect(joining(", ")) + " from " + sql
                        + (keys.isEmpty() ? "" : " group by " + String.join(", ", keys)));
        keep(keys);
        made.forEach((name, call) -> fields.put(name, call[2]));
    }

    /** An aggregate as ours, as DuckDB's over a window if one is given, and its type; "inexact" if it may differ by rounding. */
    private String[] aggregate(String over) {
        String any = some(1).getFirst();
        String key = some(1).getFirst();
        List<String[]> options = new ArrayList<>(List.of(
                new String[] {"count()", "count(*)" + over, "long"},
                new String[] {"count(" + any + ")", "count(" + any + ")" + over, "long"},
                new String[] {"count(distinct " + any + ")", "count(distinct " + any + ")" + over, "long"},
                new String[] {
                    "count_if(" + any + " is null) * 2 + count()",
                    "(count(case when " + any + " is null then 1 end)" + over + " * 2 + count(*)" + over + ")",
                    "long"
                },
                new String[] {"min(" + any + ")", "min(" + any + ")" + over, fields.get(any)},
                new String[] {"max(" + any + ")", "max(" + any + ")" + over, fields.get(any)}));
        if (over.isEmpty()) {
            String both = " filter (where " + any + " is not null and " + key + " is not null)";
            options.add(new String[] {
                "min_by(" + any + ", " + key + ")",
                "first(" + any + " order by " + key + ", " + any + ")" + both,
                fields.get(any)
            });
            options.add(new String[] {
                "max_by(" + any + ", " + key + ")",
                "first(" + any + " order by " + key + " desc, " + any + ")" + both,
                fields.get(any)
            });
            String present = " filter (where " + any + " is not null), [])";
            options.add(new String[] {
                "collect(distinct " + any + ")",
                "coalesce(list(distinct " + any + " order by " + any + ")" + present,
                "inexact"
            });
            options.add(new String[] {
                "collect(" + any + " order by " + key + " desc)",
                "coalesce(list(" + any + " order by " + key + " desc, " + any + ")" + present,
                "inexact"
            });
        }
        fields.keySet().stream()
                .filter(name -> fields.get(name).matches("int|decimal.*"))
                .findFirst()
                .ifPresent(number -> {
                    for (String function : List.of(
                            "sum(%s)",
                            "sum(distinct %s)",
                            "avg(%s)",
                            "median(%s)~median(%s::double)",
                            "percentile(%s, 0.25)~quantile_cont(%s::double, 0.25)",
                            "stddev(%s)~stddev_samp(%s)",
                            "variance_pop(%s)~var_pop(%s)")) {
                        String[] both = function.replace("%s", number).split("~", -1);
                        options.add(new String[] {
                            both[0],
                            both[both.length - 1] + over,
                            function.startsWith("sum") && fields.get(number).equals("int") ? "long" : "inexact"
                        });
                    }
                });
        return pick(options);
    }

    private void distinct() {
        List<String> kept = some(1 + random.nextInt(3));
        step(reduce, "distinct: " + kept, "select distinct " + String.join(", ", kept) + " from " + sql);
        keep(kept);
    }

    private void sort() {
        List<String> keys = directed();
        String limit = random.nextInt(3) == 0 ? " limit 17" : "";
        order = " order by " + withTies(keys);
        step(
                reduce,
                "sort: " + keys + (limit.isEmpty() ? "" : "\n  - limit: 17"),
                "select * from " + sql + order + limit);
    }

    private void top() {
        List<String> keys = directed();
        List<String> per = some(random.nextInt(3));
        step(
                reduce,
                "top: {n: 3, by: " + keys + per(per) + "}",
                "select * from " + sql + " qualify row_number()" + over(per, withTies(keys), "") + " <= 3");
    }

    private void partition() {
        List<String> keys = directed();
        reduce.add("  - partition: {by: " + some(1) + ", sort: " + keys + "}\n");
    }

    private void window() {
        List<String> per = some(random.nextInt(3));
        List<String> keys = random.nextBoolean() ? directed() : List.of();
        // Identical rows could swap their results, so the query numbers the rows once and orders by that.
        String numbered =
                "(select *, row_number()" + over(List.of(), withTies(keys), "") + " as place from " + sql + ")";
        String inOrder = over(per, "place", "");
        SequencedMap<String, String[]> made = new LinkedHashMap<>();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            String any = some(1).getFirst();
            String[] call = random.nextBoolean()
                    ? aggregate(keys.isEmpty() ? over(per, "", "") : over(per, "place", " rows unbounded preceding"))
                    : pick(List.of(
                            new String[] {"row_number()", "row_number()" + inOrder, "long"},
                            new String[] {"rank()", "rank()" + over(per, String.join(", ", keys), ""), "long"},
                            new String[] {
                                "dense_rank()", "dense_rank()" + over(per, String.join(", ", keys), ""), "long"
                            },
                            new String[] {"lag(" + any + ")", "lag(" + any + ")" + inOrder, fields.get(any)},
                            new String[] {"lead(" + any + ", 2)", "lead(" + any + ", 2)" + inOrder, fields.get(any)},
                            new String[] {
                                "lead(" + any + ", 1, " + any + ")",
                                "lead(" + any + ", 1, " + any + ")" + inOrder,
                                fields.get(any)
                            }));
            String name = "w" + ++names;
            made.put(name, call);
            numbered = "(select *, " + call[1] + " as " + name + " from " + numbered + ")";
            fields.put(name, call[2]);
        }
        step(
                reduce,
                "window: {set: " + entries(made) + per(per) + (keys.isEmpty() ? "" : ", order: " + keys) + "}",
                "select * exclude (place) from " + numbered);
    }

    private void join(List<String> phase, String type) {
        Map<String, String> partners = Map.of("string", "s", "int", "i", "decimal(8,2)", "d", "long", "i");
        List<String> candidates = fields.keySet().stream()
                .filter(name -> partners.containsKey(fields.get(name)))
                .toList();
        if (candidates.isEmpty()) {
            distinct();
            return;
        }
        String key = pick(candidates);
        String partner = fields.get(key).equals("int") && random.nextInt(3) == 0 && !type.matches("right|full")
                ? pick(List.of("d", "n"))
                : partners.get(fields.get(key));
        String prefix = "r" + ++names;
        List<String> columns = new ArrayList<>(fields.keySet().stream()
                .map(name -> name.equals(key) && type.matches("right|full")
                        ? "coalesce(l." + key + ", r." + partner + ") as " + key
                        : "l." + name)
                .toList());
        for (String name : type.matches("semi|anti") ? List.<String>of() : List.of("s", "i", "d", "n")) {
            if (!name.equals(partner)) {
                columns.add("r." + name + " as " + prefix + name);
                fields.put(prefix + name, Table.FIELDS.get(name));
            }
        }
        step(
                phase,
                "join: {with: other, on: {" + key + ": " + partner + "}, type: " + type + ", prefix: " + prefix + "}",
                "select " + String.join(", ", columns) + " from " + sql + " l " + type + " join " + otherSql
                        + " r on l." + key + " = r." + partner);
    }

    private void step(List<String> phase, String ours, String query) {
        phase.add("  - " + ours + "\n");
        sql = "(" + query + ")";
    }

    private void keep(List<String> kept) {
        SequencedMap<String, String> before = fields;
        fields = new LinkedHashMap<>();
        kept.forEach(name -> fields.put(name, before.get(name)));
    }

    /** Some different fields whose values are exact. If there are none, a new one is made. */
    private List<String> some(int count) {
        List<String> exact = fields.keySet().stream()
                .filter(name -> !fields.get(name).equals("inexact"))
                .collect(Collectors.toCollection(ArrayList::new));
        if (exact.isEmpty()) {
            String name = "c" + ++names;
            step(reduce, "set: {" + name + ": 1}", "select *, 1 as " + name + " from " + sql);
            fields.put(name, "int");
            exact.add(name);
        }
        Collections.shuffle(exact, random);
        return exact.subList(0, Math.min(count, exact.size()));
    }

    /** Keys to order by. Inexact fields are dropped first, since they would break ties. */
    private List<String> directed() {
        List<String> keys = some(1 + random.nextInt(2)).stream()
                .map(name -> random.nextBoolean() ? name + " desc" : name)
                .toList();
        List<String> inexact = fields.keySet().stream()
                .filter(name -> fields.get(name).equals("inexact"))
                .toList();
        if (!inexact.isEmpty()) {
            step(reduce, "drop: " + inexact, "select * exclude (" + String.join(", ", inexact) + ") from " + sql);
            inexact.forEach(fields::remove);
        }
        return keys;
    }

    private String withTies(List<String> keys) {
        return Stream.concat(keys.stream(), fields.keySet().stream()).collect(joining(", "));
    }

    private static String per(List<String> per) {
        return per.isEmpty() ? "" : ", per: " + per;
    }

    private static String over(List<String> per, String order, String frame) {
        return " over (" + (per.isEmpty() ? "" : "partition by " + String.join(", ", per))
                + (order.isEmpty() ? "" : " order by " + order) + frame + ")";
    }

    private static String entries(Map<String, String[]> made) {
        return made.entrySet().stream()
                .map(entry -> entry.getKey() + ": \"" + entry.getValue()[0] + "\"")
                .collect(joining(", ", "{", "}"));
    }

    private static Stream<String> columns(Map<String, String[]> made) {
        return made.entrySet().stream().map(entry -> entry.getValue()[1] + " as " + entry.getKey());
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
