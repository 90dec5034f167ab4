package dev.mapwright.dsl.language;

import static dev.mapwright.dsl.language.Format.Trait.FILES;
import static dev.mapwright.dsl.language.Format.Trait.ROUTES;
import static dev.mapwright.dsl.language.Format.Trait.SORTED;
import static dev.mapwright.dsl.language.InputFormats.format;
import static dev.mapwright.dsl.shape.Key.optional;
import static dev.mapwright.dsl.shape.Key.required;

import dev.mapwright.dsl.language.Format.Layout;
import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The formats that a spec can write. */
public final class OutputFormats {
    private static final Key COMPRESSION = optional(
                    "compression",
                    new Shape.Choice(
                            List.of("gzip", "bzip2", "deflate", "snappy", "lz4", "zstd"),
                            Map.of(
                                    "gz",
                                    "gzip",
                                    "GzipCodec",
                                    "gzip",
                                    "bz2",
                                    "bzip2",
                                    "BZip2Codec",
                                    "bzip2",
                                    "zst",
                                    "zstd",
                                    "zstandard",
                                    "zstd",
                                    "SnappyCodec",
                                    "snappy")),
                    "The codec to compress with.")
            .alsoCalled("codec", "compress");

    private static final Key NULL_TEXT = optional(
                    "null_text", Shape.TEXT, "What null is written as; nothing by default.")
            .alsoCalled("nulls", "null", "null_value");
    private static final Key ENCODING = optional(
                    "encoding", new Shape.Text(Shape.Meaning.ENCODING), "The character set; UTF-8 by default.")
            .alsoCalled("charset");
    private static final Set<Format.Trait> ROUTED_FILES = Set.of(FILES, ROUTES);

    public static final List<Format> ALL = List.of(
            format(
                    "text",
                    "textoutput.TextOutputFormat",
                    "Each row's fields joined by a separator, with no quoting.",
                    Layout.NAMED,
                    ROUTED_FILES,
                    List.of(separator("a tab"), header("false"), NULL_TEXT, ENCODING, COMPRESSION),
                    "TextOutputFormat",
                    "txt",
                    "tsv",
                    "delimited",
                    "key-value"),
            format(
                    "csv",
                    "csv.CsvOutputFormat",
                    "RFC 4180, quoted only where needed.",
                    Layout.NAMED,
                    ROUTED_FILES,
                    List.of(
                            separator("a comma"),
                            header("true"),
                            NULL_TEXT,
                            ENCODING,
                            optional(
                                    "excel",
                                    Shape.FLAG,
                                    "For a spreadsheet: a byte-order mark, CRLF, and no string that could run as a formula."),
                            COMPRESSION)),
            format(
                    "jsonl",
                    "jsonl.JsonLinesOutputFormat",
                    "One JSON object on each line.",
                    Layout.NAMED,
                    ROUTED_FILES,
                    List.of(COMPRESSION),
                    "json",
                    "ndjson",
                    "jsonlines"),
            format(
                    "avro",
                    "avro.AvroOutputFormat",
                    "Avro container files.",
                    Layout.NAMED,
                    ROUTED_FILES,
                    List.of(optional(
                                    "compression",
                                    new Shape.Choice("gzip", "bzip2", "deflate", "snappy", "zstd"),
                                    "The codec to compress blocks with.")
                            .alsoCalled("codec")),
                    "AvroKeyOutputFormat"),
            format(
                    "parquet",
                    "parquet.ParquetOutputFormat",
                    "Parquet files.",
                    Layout.NAMED,
                    ROUTED_FILES,
                    List.of(optional(
                                    "compression",
                                    new Shape.Choice("gzip", "snappy", "lz4", "zstd"),
                                    "The codec to compress pages with.")
                            .alsoCalled("codec")),
                    "ParquetOutputFormat"),
            format(
                    "sequence",
                    "sequence.SequenceOutputFormat",
                    "SequenceFiles of two standard Writables.",
                    Layout.WRITABLES,
                    ROUTED_FILES,
                    List.of(COMPRESSION),
                    "SequenceFileOutputFormat",
                    "sequencefile",
                    "seq"),
            format(
                    "mapfile",
                    "mapfile.MapFileOutputFormat",
                    "MapFiles, in which a key can be looked up.",
                    Layout.WRITABLES,
                    Set.of(FILES, ROUTES, SORTED),
                    List.of(COMPRESSION),
                    "MapFileOutputFormat"),
            format(
                    "jdbc",
                    "jdbc.JdbcOutputFormat",
                    "Rows of a database table, published in one transaction.",
                    Layout.NAMED,
                    Set.of(),
                    Databases.keys(
                            required("table", Shape.TEMPLATE, "The table, which is made if it is missing."),
                            optional(
                                    "mode",
                                    new Shape.Choice(
                                            List.of("append", "replace", "upsert"),
                                            Map.of("overwrite", "replace", "insert", "append", "merge", "upsert")),
                                    "`append` (the default) adds rows, `replace` first deletes the old ones, and `upsert` replaces those with the same `key`."),
                            optional("key", Shape.oneOrMore(Shape.NAME), "The fields that identify a row.")),
                    "DBOutputFormat",
                    "db",
                    "database",
                    "mysql",
                    "postgres",
                    "sql"),
            format(
                    "discard",
                    "discard.DiscardOutputFormat",
                    "Nothing; counters still count.",
                    Layout.NAMED,
                    Set.of(),
                    List.of(),
                    "NullOutputFormat",
                    "null",
                    "none",
                    "noop"),
            format(
                    "custom",
                    "custom.CustomOutputFormat",
                    "Your own OutputFormat.",
                    Layout.WRITABLES,
                    ROUTED_FILES,
                    List.of(
                            required("class", SpecShape.JAVA_NAME, "The OutputFormat's class, from `jars`."),
                            COMPRESSION)));

    private OutputFormats() {}

    public static Format named(String name) {
        return ALL.stream()
                .filter(format -> format.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Key separator(String fallback) {
        return optional("separator", Shape.SEPARATOR, "What stands between fields; " + fallback + " by default.")
                .alsoCalled("delimiter", "sep", "delim");
    }

    private static Key header(String fallback) {
        return optional(
                "header", Shape.FLAG, "Whether each file starts with the fields' names; " + fallback + " by default.");
    }
}
