package dev.mapwright.dsl.language;

import static dev.mapwright.dsl.shape.Key.optional;
import static dev.mapwright.dsl.shape.Key.required;

import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The shape of a whole spec. */
public final class SpecShape {
    static final int MAX_REDUCERS = 100_000;
    static final Shape JAVA_NAME = new Shape.Matching(
            "[\\p{L}_][\\p{L}\\p{Nd}_$]*(\\.[\\p{L}_][\\p{L}\\p{Nd}_$]*){0,40}", "a Java name, such as com.acme.Text");

    private SpecShape() {}

    public static Shape.Block spec() {
        return Holder.SPEC;
    }

    /** Apart, because the formats and steps use the constants above while they are being declared. */
    private static final class Holder {
        static final Shape.Block SPEC = declareSpec();
    }

    private static Shape.Block declareSpec() {
        List<Key> pipeline = pipeline();
        List<Key> stage = new ArrayList<>(pipeline);
        stage.set(
                0,
                required(
                        "input",
                        pipeline.getFirst().shape(),
                        pipeline.getFirst().description()));
        stage.add(optional(
                        "repeat",
                        new Shape.Block(
                                "a repeat",
                                required("from", Shape.NAME, "The stage that `previous` reads in the first round."),
                                required(
                                                "max",
                                                new Shape.Whole(1, 100_000),
                                                "How many rounds to run, or with `until`, how many at most.")
                                        .alsoCalled("times", "rounds", "iterations"),
                                optional(
                                        "until",
                                        Shape.EXPRESSION,
                                        "A condition on aggregates of a round's rows that ends the rounds.")),
                        "Runs the stage in rounds. The stage `previous` is the round before.")
                .alsoCalled("loop", "iterate"));
        List<Key> keys = new ArrayList<>(List.of(
                optional(
                        "name",
                        Shape.NAME,
                        "The job's name, which also names its classes. By default the file's name."),
                optional("description", Shape.TEXT, "What the job does, for its readers.")));
        keys.addAll(pipeline);
        keys.addAll(List.of(
                optional(
                                "stages",
                                new Shape.MapOf(new Shape.Block("a stage", stage), false),
                                "More pipelines by name, which inputs and joins can read.")
                        .alsoCalled("jobs"),
                optional(
                                "params",
                                new Shape.MapOf(
                                        new Shape.Block(
                                                "a parameter",
                                                optional("type", Shape.NAME, "Its type; `string` by default."),
                                                optional("default", Shape.TEXT, "Its value when `-p` gives none."),
                                                optional("description", Shape.TEXT, "What it means.")),
                                        true),
                                "Values given when the job runs: `${NAME}` in paths, `$NAME` in expressions.")
                        .alsoCalled("parameters", "variables", "args"),
                optional(
                                "functions",
                                new Shape.MapOf(
                                        new Shape.Block(
                                                "a function",
                                                required(
                                                        "method",
                                                        JAVA_NAME,
                                                        "A public static method, such as `com.acme.Text.stem`."),
                                                optional(
                                                                "args",
                                                                new Shape.ListOf(Shape.NAME, true, true),
                                                                "The types of its arguments.")
                                                        .alsoCalled("arguments"),
                                                required("returns", Shape.NAME, "The type of its result.")),
                                        true),
                                "Your own Java methods, by the names that expressions call them.")
                        .alsoCalled("udfs", "udf"),
                optional(
                                "jars",
                                new Shape.ListOf(Shape.NAME, true, true),
                                "Jars with your own functions, formats or JDBC drivers, relative to the spec.")
                        .alsoCalled("libjars"),
                optional(
                                "hadoop",
                                new Shape.MapOf(Shape.TEXT, true),
                                "Keys of Hadoop's configuration. `-D` overrides them.")
                        .alsoCalled("conf", "config", "configuration", "properties"),
                optional("java_package", JAVA_NAME, "The package of the generated code.")
                        .alsoCalled("package"),
                optional(
                                "bad_records",
                                new Shape.Block(
                                        "bad_records",
                                        optional(
                                                "action",
                                                new Shape.Choice(
                                                        List.of("fail", "skip"),
                                                        Map.of("ignore", "skip", "drop", "skip", "error", "fail")),
                                                "`fail` (the default) stops the job at the first; `skip` drops and counts them."),
                                        optional(
                                                "max",
                                                new Shape.Matching(
                                                        "[0-9]{1,18}|(100|[0-9]{1,2}(\\.[0-9]{1,9})?) ?%",
                                                        "a number, such as 100, or a percentage, such as 1%"),
                                                "How many may be skipped: a number, or a percentage of all records read."),
                                        optional(
                                                "path",
                                                Shape.TEMPLATE,
                                                "A folder to write skipped records to, as JSON Lines.")),
                                "What to do with a record that cannot be read or computed.")
                        .alsoCalled("on_error", "errors")));
        keys.add(TestShape.TESTS);
        return new Shape.Block("a spec", keys);
    }

    private static List<Key> pipeline() {
        Shape steps = new Shape.ListOf(
                new Shape.OneKey(
                        "a step",
                        Stream.of(StepKind.values()).map(StepKind::key).toList()),
                false,
                true);
        Shape stageInput = new Shape.Block(
                "an input from a stage", required("stage", Shape.NAME, "The stage whose rows to read."));
        return List.of(
                optional(
                                "input",
                                Shape.oneOrMore(new Shape.IfKey(
                                        "stage", stageInput, tagged(InputFormats.ALL, "input", SpecShape::inputKeys))),
                                "What to read: one input, or a list that is read as one.")
                        .alsoCalled("source", "from"),
                optional("map", steps, "Steps that see one row at a time. They become the Mapper.")
                        .alsoCalled("mapper", "steps"),
                optional(
                                "reduce",
                                steps,
                                "Steps that start with a shuffle. They become the Reducer; each further shuffle adds a job.")
                        .alsoCalled("reducer"),
                optional(
                                "reducers",
                                new Shape.Whole(1, MAX_REDUCERS, List.of("auto")),
                                "How many reducers the last shuffle has; `auto` by default.")
                        .alsoCalled("num_reducers", "numReduceTasks", "parallelism"),
                optional(
                                "output",
                                Shape.oneOrMore(tagged(OutputFormats.ALL, "output", SpecShape::outputKeys)),
                                "What to write: one output, or a list.")
                        .alsoCalled("sink"));
    }

    private static Shape tagged(List<Format> formats, String role, Function<Format, List<Key>> commonKeys) {
        Map<String, String> otherNames = new TreeMap<>();
        formats.forEach(format -> format.otherNames().forEach(other -> otherNames.put(other, format.name())));
        Key tag = optional(
                        "format",
                        new Shape.Choice(formats.stream().map(Format::name).toList(), otherNames),
                        "The " + role + "'s format; `text` by default.")
                .alsoCalled("type", role + "_format");
        SequencedMap<String, Shape.Block> variants = new LinkedHashMap<>();
        for (Format format : formats) {
            List<Key> keys = new ArrayList<>(commonKeys.apply(format));
            keys.add(tag);
            keys.addAll(format.options());
            variants.put(format.name(), new Shape.Block("the `" + format.name() + "` " + role, keys));
        }
        return new Shape.Tagged(tag, "text", variants);
    }

    private static List<Key> inputKeys(Format format) {
        List<Key> keys = new ArrayList<>();
        if (format.has(Format.Trait.FILES)) {
            keys.add(required("path", Shape.oneOrMore(Shape.TEMPLATE), "A file, folder or glob, or a list of them.")
                    .alsoCalled("file", "files", "dir", "location"));
            keys.add(optional(
                            "split",
                            new Shape.Block(
                                    "a split",
                                    optional(
                                                    "size",
                                                    new Shape.Matching(
                                                            "0*[1-9]([0-9]{0,17} ?[Bb]?|[0-9]{0,8} ?[KkMmGg][Bb])",
                                                            "a size such as 64MB; the units are B, KB, MB and GB"),
                                                    "The bytes in each split.")
                                            .alsoCalled("maxsize", "bytes"),
                                    optional(
                                            "combine",
                                            Shape.FLAG,
                                            "Whether small files are packed together, up to `size`."),
                                    optional(
                                            "lines", new Shape.Whole(1, Integer.MAX_VALUE), "The lines in each split."),
                                    optional("per_file", Shape.FLAG, "Whether each file is one split.")),
                            "How the input is cut into map tasks. By default, from its size and the cores.")
                    .alsoCalled("split_size"));
        }
        if (format.layout() != Format.Layout.LINE) {
            boolean hasDefault = format.layout() == Format.Layout.KEY_VALUE || format.layout() == Format.Layout.CONTENT;
            keys.add(new Key(
                    "fields",
                    new Shape.MapOf(new Shape.Either(Shape.NAME, fieldShape(format)), false),
                    !hasDefault,
                    "Each field's name, with its type or its details.",
                    List.of("schema", "columns")));
        }
        return keys;
    }

    private static Shape fieldShape(Format format) {
        List<Key> keys =
                new ArrayList<>(List.of(optional("type", Shape.NAME, "The field's type; `string` by default.")));
        switch (format.layout()) {
            case COLUMNS ->
                keys.add(optional("at", new Shape.Matching("[0-9]{1,6}", "a number, such as 11"), "Its column, from 1.")
                        .alsoCalled("index", "position", "column"));
            case CHARACTERS ->
                keys.add(required(
                                "at",
                                new Shape.Matching(
                                        "[0-9]{1,8}( ?- ?[0-9]{1,8})?",
                                        "a position such as 93, or a range such as 16-19"),
                                "Its characters, from 1, such as `16-19`.")
                        .alsoCalled("position", "range"));
            default -> {}
        }
        if (format.layout() == Format.Layout.COLUMNS || format.layout() == Format.Layout.NAMED) {
            keys.add(optional(
                            "from",
                            Shape.NAME,
                            "The column, key or dotted path that it is read from, if not its own name.")
                    .alsoCalled("name", "source", "path"));
        }
        if (format.has(Format.Trait.TEXT) && format.layout() != Format.Layout.CONTENT) {
            keys.add(optional("pattern", Shape.NAME, "How its dates or times are written, such as `dd/MM/yyyy`.")
                    .alsoCalled("format"));
            keys.add(InputFormats.NULLS);
        }
        return new Shape.Block("a field of `" + format.name() + "`", keys);
    }

    private static List<Key> outputKeys(Format format) {
        List<Key> keys = new ArrayList<>();
        if (format.has(Format.Trait.FILES)) {
            keys.add(required("path", Shape.TEMPLATE, "The folder to write.").alsoCalled("file", "dir", "location"));
            keys.add(optional("overwrite", Shape.FLAG, "Whether to replace a job's earlier output there."));
        }
        if (format.has(Format.Trait.ROUTES)) {
            keys.add(optional(
                            "route",
                            Shape.oneOrMore(new Shape.Block(
                                    "a route",
                                    optional("when", Shape.EXPRESSION, "The rule's condition. The last rule has none.")
                                            .alsoCalled("if"),
                                    required(
                                                    "to",
                                                    Shape.NAME,
                                                    "The start of the file's path in the output. `{field}` stands for a field's value.")
                                            .alsoCalled("path", "name"))),
                            "Rules that choose each row's file: the first that holds.")
                    .alsoCalled("partition_by", "MultipleOutputs"));
        }
        keys.add(optional("name", Shape.NAME, "The output's name in tests and in the generated code."));
        keys.add(optional("fields", Shape.oneOrMore(Shape.NAME), "Which fields to write; all by default.")
                .alsoCalled("columns"));
        keys.add(optional("when", Shape.EXPRESSION, "Writes only the rows for which this is true.")
                .alsoCalled("if", "where", "filter"));
        return keys;
    }
}
