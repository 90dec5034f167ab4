package dev.mapwright.bench.duckdb;

import dev.mapwright.bench.data.Format;
import java.nio.file.Path;
import java.sql.SQLException;

/** DuckDB's words for reading and writing each format. Types are given, so nothing is sniffed. */
public final class DuckDbSql {
    private DuckDbSql() {}

    public static void convert(String files, Format from, String columns, Path target, Format to) throws SQLException {
        DuckDbMain.main(
                "SET TimeZone = 'UTC'",
                "COPY (SELECT %s FROM %s) TO %s (%s)"
                        .formatted(
                                eachColumn(columns, "$1::$2 AS $1"),
                                reader(files, from, columns),
                                literal(target.toString()),
                                writerOptions(to)));
    }

    static boolean knows(Format format) {
        return format != Format.AVRO && format != Format.SEQUENCE;
    }

    static String reader(String files, Format format, String columns) {
        String source = literal(files) + ", columns = {" + eachColumn(columns, "'$1': '$2'") + "}";
        String csv = "read_csv(" + source + ", auto_detect = false, ";
        return switch (format) {
            case LINES, TABS -> csv + "header = false, quote = '', escape = '', delim = '\t')";
            case PIPES -> csv + "header = false, quote = '', escape = '', delim = '|')";
            case CSV -> csv + "header = true)";
            case JSONL -> "read_json(" + source + ", format = 'newline_delimited')";
            case PARQUET -> "read_parquet(" + literal(files) + ")";
            case AVRO, SEQUENCE -> throw new IllegalArgumentException("DuckDB is not set up to read " + format);
        };
    }

    static String writerOptions(Format format) {
        return switch (format) {
            case LINES, TABS -> "FORMAT csv, HEADER false, QUOTE '', DELIMITER '\t'";
            case CSV -> "FORMAT csv";
            case JSONL -> "FORMAT json";
            case PARQUET -> "FORMAT parquet, COMPRESSION snappy";
            case PIPES, AVRO, SEQUENCE -> throw new IllegalArgumentException("DuckDB is not set up to write " + format);
        };
    }

    private static String eachColumn(String columns, String replacement) {
        return columns.replaceAll("(\\w+) (\\w+(?:\\(.*?\\))?)", replacement);
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
