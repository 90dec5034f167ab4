package dev.mapwright.dsl.language;

import static dev.mapwright.dsl.language.Format.Trait.FILES;
import static dev.mapwright.dsl.language.Format.Trait.HEADER_BY_DEFAULT;
import static dev.mapwright.dsl.language.Format.Trait.PRESENT_STRINGS;
import static dev.mapwright.dsl.language.Format.Trait.TEXT;
import static dev.mapwright.dsl.shape.Key.optional;
import static dev.mapwright.dsl.shape.Key.required;

import dev.mapwright.dsl.language.Format.Layout;
import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The formats that a spec can read. */
public final class InputFormats {
    private static final Shape CHARACTER = new Shape.Text(Shape.Meaning.CHARACTER);

    private static final Key ENCODING = optional(
                    "encoding",
                    new Shape.Text(Shape.Meaning.ENCODING),
                    "The files' character set, such as `GBK` or `windows-1252`. UTF-8 unless a byte-order mark says otherwise.")
            .alsoCalled("charset");

    static final Key NULLS = optional(
                    "nulls", new Shape.ListOf(Shape.TEXT, true, true), "Texts that mean null, such as `NA`.")
            .alsoCalled("null", "null_text", "null_value", "na_values");

    private static final List<Key> TEXT_KEYS = List.of(
            ENCODING,
            optional("record_separator", Shape.SEPARATOR, "What ends a record. By default LF, CRLF or CR.")
                    .alsoCalled("line_separator", "linesep", "record_delimiter"),
            optional(
                            "skip_lines",
                            new Shape.Whole(0, Integer.MAX_VALUE),
                            "How many records to pass over at the start of each file.")
                    .alsoCalled("skip", "skiprows"),
            optional("comment", Shape.SEPARATOR, "Records that start with this are passed over."),
            NULLS,
            optional("decimal_mark", CHARACTER, "What numbers have before their fraction, if not a point.")
                    .alsoCalled("decimal"),
            optional("thousands_mark", CHARACTER, "What numbers have between groups of digits.")
                    .alsoCalled("thousands"));

    private static final Key EXTRA_FIELDS = optional(
            "extra_fields",
            new Shape.Choice("fail", "ignore"),
            "What to do with a record that has more fields than are declared. By default it is a bad record.");

    public static final List<Format> ALL = List.of(
            text(
                    "text",
                    "lines.LineInputFormat",
                    "Each line, as the field `line`.",
                    Layout.LINE,
                    Set.of(PRESENT_STRINGS),
                    List.of(),
                    "TextInputFormat",
                    "NLineInputFormat",
                    "CombineTextInputFormat",
                    "txt",
                    "lines",
                    "line"),
            text(
                    "key-value",
                    "keyvalue.KeyValueInputFormat",
                    "Lines cut at their first separator into `key` and `value`.",
                    Layout.KEY_VALUE,
                    Set.of(PRESENT_STRINGS),
                    List.of(separator("A tab by default.")),
                    "KeyValueTextInputFormat",
                    "kv"),
            text(
                    "delimited",
                    "delimited.DelimitedInputFormat",
                    "Columns between separators, with no quoting.",
                    Layout.COLUMNS,
                    Set.of(PRESENT_STRINGS),
                    List.of(
                            separator("A tab by default; `whitespace` means any run of blanks and tabs."),
                            header("false"),
                            EXTRA_FIELDS),
                    "tsv",
                    "psv"),
            text(
                    "csv",
                    "csv.CsvInputFormat",
                    "RFC 4180, with line breaks inside quotes.",
                    Layout.COLUMNS,
                    Set.of(PRESENT_STRINGS, HEADER_BY_DEFAULT),
                    List.of(
                            separator("By default the first of comma, semicolon, tab and `|` that gives the header."),
                            optional("quote", CHARACTER, "What quotes a field, if not `\"`.")
                                    .alsoCalled("quotechar"),
                            header("true"),
                            EXTRA_FIELDS)),
            text(
                    "fixed-width",
                    "fixedwidth.FixedWidthInputFormat",
                    "Fields at fixed places in each line.",
                    Layout.CHARACTERS,
                    Set.of(PRESENT_STRINGS),
                    List.of(optional(
                            "trim", Shape.FLAG, "Whether blanks around a string are dropped; true by default.")),
                    "FixedLengthInputFormat",
                    "fixed",
                    "fwf"),
            text(
                    "regex",
                    "regex.RegexInputFormat",
                    "One field for each group of a pattern that matches the whole line.",
                    Layout.GROUPS,
                    Set.of(),
                    List.of(required("pattern", new Shape.Text(Shape.Meaning.REGEX), "A Java regular expression.")
                            .alsoCalled("regex")),
                    "regexp",
                    "grok"),
            text(
                    "jsonl",
                    "jsonl.JsonLinesInputFormat",
                    "One JSON object on each line.",
                    Layout.NAMED,
                    Set.of(),
                    List.of(),
                    "json",
                    "ndjson",
                    "jsonlines"),
            format(
                    "whole-file",
                    "wholefile.WholeFileInputFormat",
                    "Each file as one row, with the field `content`.",
                    Layout.CONTENT,
                    Set.of(FILES, TEXT, PRESENT_STRINGS),
                    List.of(ENCODING),
                    "WholeFileInputFormat",
                    "binaryFile",
                    "wholetext"),
            format(
                    "sequence",
                    "sequence.SequenceInputFormat",
                    "SequenceFiles of standard Writables.",
                    Layout.WRITABLES,
                    Set.of(FILES),
                    List.of(),
                    "SequenceFileInputFormat",
                    "sequencefile",
                    "seq"),
            format(
                    "mapfile",
                    "mapfile.MapFileInputFormat",
                    "The entries of MapFiles.",
                    Layout.WRITABLES,
                    Set.of(FILES),
                    List.of()),
            format(
                    "avro",
                    "avro.AvroInputFormat",
                    "Avro container files.",
                    Layout.NAMED,
                    Set.of(FILES),
                    List.of(),
                    "AvroKeyInputFormat"),
            format(
                    "parquet",
                    "parquet.ParquetInputFormat",
                    "Parquet files. Only the columns that are used are read.",
                    Layout.NAMED,
                    Set.of(FILES),
                    List.of(),
                    "ParquetInputFormat"),
            format(
                    "jdbc",
                    "jdbc.JdbcInputFormat",
                    "A table or query of a database.",
                    Layout.NAMED,
                    Set.of(),
                    Databases.keys(
                            optional("table", Shape.TEMPLATE, "The table to read."),
                            optional(
                                            "query",
                                            new Shape.Text(Shape.Meaning.QUERY),
                                            "A query to read instead; `$NAME` binds a parameter.")
                                    .alsoCalled("sql"),
                            optional("split_by", Shape.NAME, "A column whose range is cut into splits.")
                                    .alsoCalled("partitionColumn")),
                    "DBInputFormat",
                    "DataDrivenDBInputFormat",
                    "db",
                    "database",
                    "mysql",
                    "postgres",
                    "sql"),
            format(
                    "custom",
                    "custom.CustomInputFormat",
                    "Your own InputFormat.",
                    Layout.WRITABLES,
                    Set.of(FILES),
                    List.of(required("class", SpecShape.JAVA_NAME, "The InputFormat's class, from `jars`."))));

    private InputFormats() {}

    private static Key separator(String fallback) {
        return optional("separator", Shape.SEPARATOR, "What stands between fields. " + fallback)
                .alsoCalled("delimiter", "sep", "delim");
    }

    private static Key header(String fallback) {
        return optional(
                "header",
                Shape.FLAG,
                "Whether each file names its columns, so that they are found by name; " + fallback + " by default.");
    }

    private static Format text(
            String name,
            String className,
            String description,
            Layout layout,
            Set<Format.Trait> traits,
            List<Key> options,
            String... otherNames) {
        Set<Format.Trait> all = EnumSet.of(FILES, TEXT);
        all.addAll(traits);
        return format(
                name,
                className,
                description,
                layout,
                all,
                Stream.concat(options.stream(), TEXT_KEYS.stream()).toList(),
                otherNames);
    }

    static Format format(
            String name,
            String className,
            String description,
            Layout layout,
            Set<Format.Trait> traits,
            List<Key> options,
            String... otherNames) {
        return new Format(
                name,
                "dev.mapwright.runtime.format." + className,
                description,
                layout,
                traits,
                options,
                List.of(otherNames));
    }
}
