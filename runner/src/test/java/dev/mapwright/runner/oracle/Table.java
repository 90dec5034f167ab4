package dev.mapwright.runner.oracle;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SequencedMap;

/** Seeded rows of awkward values, as a JSON Lines file that a spec and DuckDB both read. */
final class Table {
    /** The fields of every such table, with their types. */
    static final SequencedMap<String, String> FIELDS = new LinkedHashMap<>();

    private static final Map<String, List<String>> VALUES = Map.of(
            "string",
                    List.of(
                            "\"\"",
                            "\"a\"",
                            "\"ab\"",
                            "\"B\"",
                            "\"a b  c\"",
                            "\" x \"",
                            "\"😀\"",
                            "\"山😀a\"",
                            "\"\\uE000\"",
                            "\"12\"",
                            "\"-3\"",
                            "\"a,b,,c\"",
                            "\"é%_\""),
            "int", List.of("0", "1", "-1", "2", "3", "7", "-12", "255", "256", "2147483647", "-2147483648"),
            "long",
                    List.of(
                            "0",
                            "1",
                            "-1",
                            "5",
                            "1000000007",
                            "-4294967296",
                            "9223372036854775807",
                            "-9223372036854775807"),
            "double", List.of("0.0", "-0.0", "1.5", "-2.25", "0.1", "3.0", "1e10", "-1e-5", "123456.789"),
            "decimal(8,2)", List.of("0.00", "0.10", "-0.05", "1.50", "2.50", "999999.99", "-999999.99", "12.34"),
            "bool", List.of("true", "false"),
            "date", List.of("\"1970-01-01\"", "\"1969-12-31\"", "\"2000-02-29\"", "\"2027-03-01\"", "\"1901-12-13\""),
            "timestamp",
                    List.of(
                            "\"1970-01-01 00:00:00\"",
                            "\"1969-12-31 23:59:59\"",
                            "\"2027-03-01 15:03:07\"",
                            "\"2000-02-29 00:00:00\""));

    static {
        for (String field :
                "s:string t:string i:int j:int n:long x:double d:decimal(8,2) e:decimal(8,2) b:bool day:date time:timestamp"
                        .split(" ", -1)) {
            FIELDS.put(field.substring(0, field.indexOf(':')), field.substring(field.indexOf(':') + 1));
        }
    }

    private Table() {}

    /** Each row also has an {@code id}, from 0. */
    static String rows(Random random, int count) {
        StringBuilder rows = new StringBuilder();
        for (int id = 0; id < count; id++) {
            rows.append("{\"id\":").append(id);
            FIELDS.forEach((name, type) -> {
                List<String> values = VALUES.get(type);
                rows.append(",\"")
                        .append(name)
                        .append("\":")
                        .append(random.nextInt(7) == 0 ? "null" : values.get(random.nextInt(values.size())));
            });
            rows.append("}\n");
        }
        return rows.toString();
    }

    /** The spec's input, in flow style. */
    static String input(String file, String more) {
        return "{path: DIR/" + file + ", format: jsonl" + more + ", fields: {id: int, "
                + FIELDS.entrySet().stream()
                        .map(field -> field.getKey() + ": \"" + field.getValue() + "\"")
                        .collect(joining(", "))
                + "}}";
    }

    static String sqlType(String type) {
        return type.equals("long") ? "bigint" : type;
    }

    static String sql(Path file) {
        return "(select * replace (x + 0.0 as x) from read_json('" + file
                + "', format = 'newline_delimited', columns = {id: 'int', "
                + FIELDS.entrySet().stream()
                        .map(field -> "'" + field.getKey() + "': '" + sqlType(field.getValue()) + "'")
                        .collect(joining(", "))
                + "}))";
    }
}
