package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.language.Format;
import dev.mapwright.dsl.language.InputFormats;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Option;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.StageRows;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.model.UserCode;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks a stage's inputs, and gives the scope that its first step sees. */
final class InputChecker {
    private static final Pattern UNSPLITTABLE = Pattern.compile("(?i).*\\.(gz|deflate|snappy|lz4|zst)");

    private final SpecContext context;
    private final StageDirectory stages;

    InputChecker(SpecContext context, StageDirectory stages) {
        this.context = context;
        this.stages = stages;
    }

    /** A source with fields of its own, before those of several are made one. */
    private record Read(Node node, Scope scope, Function<UnaryOperator<Field>, Source> source) {}

    /** Adds the sources to a list, and returns their fields. */
    Scope check(List<Node> inputs, boolean isTopLevel, List<Source> sources) {
        List<Read> reads = new ArrayList<>();
        for (Node input : inputs) {
            if (input instanceof Mapping keys) {
                (keys.has("stage") ? stage(keys) : Optional.of(external(keys, isTopLevel && inputs.size() == 1)))
                        .ifPresent(read -> {
                            context.budget.spendRow(read.scope(), keys);
                            reads.add(read);
                        });
            }
        }
        if (reads.isEmpty()) {
            return Scope.open();
        }
        Scope scope = reads.size() == 1 ? reads.getFirst().scope() : unite(reads);
        reads.forEach(read -> sources.add(
                read.source().apply(field -> scope.find(field.name()).orElse(field))));
        return scope;
    }

    private Scope unite(List<Read> reads) {
        Scope first = reads.getFirst().scope();
        Scope united = new Scope();
        united.isOpen = reads.stream().anyMatch(read -> read.scope().isOpen);
        for (Read read : reads) {
            Set<String> odd = new LinkedHashSet<>(describe(read.scope()));
            boolean differs = !odd.equals(Set.copyOf(describe(first)))
                    && Stream.of(first, read.scope())
                            .flatMap(scope -> scope.fields().stream())
                            .noneMatch(field -> field.type().isError());
            if (differs && !united.isOpen) {
                context.report(
                        Code.MISMATCHED_INPUTS,
                        read.node().range(),
                        "this input has other fields than the first, and they are read as one",
                        "the first has " + String.join(", ", describe(first)) + "\nthis one has "
                                + String.join(", ", odd));
            }
        }
        for (Field field : first.fields()) {
            united.put(new Field(
                    field.name(),
                    field.type(),
                    reads.stream()
                            .flatMap(read -> read.scope().find(field.name()).stream())
                            .anyMatch(Field::isNullable)));
        }
        first.hidden.forEach((name, field) -> {
            if (reads.stream().allMatch(read -> read.scope().hidden.containsKey(name))) {
                united.hidden.put(
                        name,
                        new Field(
                                name,
                                field.type(),
                                reads.stream()
                                        .flatMap(read -> read.scope().find(name).stream())
                                        .anyMatch(Field::isNullable)));
            }
        });
        return united;
    }

    private static List<String> describe(Scope scope) {
        return scope.fields().stream().map(field -> field + ": " + field.type()).toList();
    }

    private Optional<Read> stage(Mapping keys) {
        return keys.scalar("stage").flatMap(stages::find).map(offer -> {
            Scope scope = offer.scope().copy();
            SequencedMap<Field, Field> fields = new LinkedHashMap<>();
            for (Map<String, Field> named : List.of(scope.visible, scope.hidden)) {
                named.replaceAll((_, theirs) -> {
                    Field ours = Field.of(theirs.name(), theirs.read());
                    fields.put(ours, theirs);
                    return ours;
                });
            }
            return new Read(keys, scope, shared -> {
                SequencedMap<Field, Field> mapped = new LinkedHashMap<>();
                fields.forEach((ours, theirs) -> mapped.put(shared.apply(ours), theirs));
                return new StageRows(
                        context.origin(keys, "input stage " + keys.text("stage").orElseThrow()),
                        offer.stage(),
                        offer.isPreviousRound(),
                        mapped);
            });
        });
    }

    private Read external(Mapping keys, boolean isOnlyInput) {
        Format format = OptionChecker.format(keys, InputFormats.ALL);
        List<Option> options = new OptionChecker(context).check(keys, format);
        List<Source.Declared> fields = new FieldsChecker(context, keys, format).check();
        List<String> paths = keys.items("path").stream()
                .filter(Scalar.class::isInstance)
                .map(path -> Templates.withParameters(context, (Scalar) path))
                .toList();
        keys.items("path").forEach(context.budget::spendPath);
        keys.scalar("class").ifPresent(name -> context.inputFormats.add(new UserCode.Named(name.range(), name.text())));
        if (format.name().equals("jdbc") && keys.has("table") == keys.has("query") && !keys.has(ShapeChecker.LOST)) {
            context.report(
                    keys.has("query") ? Code.CONFLICTING_KEYS : Code.MISSING_KEY,
                    keys.keyRange("query"),
                    "a `jdbc` input needs either `table` or `query`",
                    "give exactly one of them");
        }
        Scope scope = new Scope();
        scope.isOpen = fields.isEmpty();
        List<Field> metadata = !format.has(Format.Trait.TEXT)
                ? List.of()
                : Scope.METADATA.stream()
                        .map(name -> new Field(name, name.equals("_offset") ? Type.LONG : Type.STRING, false))
                        .toList();
        metadata.forEach(field -> scope.hidden.put(field.name(), field));
        fields.forEach(declared -> scope.put(declared.field()));
        Source.Split split =
                keys.mapping("split").map(given -> split(given, paths, format)).orElse(Source.Split.AUTOMATIC);
        Origin origin = context.origin(keys, "input " + format.name() + " " + String.join(", ", paths));
        return new Read(
                keys,
                scope,
                shared -> new Source.External(
                        origin,
                        format,
                        paths,
                        options,
                        split,
                        fields.stream()
                                .map(field -> new Source.Declared(
                                        shared.apply(field.field()),
                                        field.line(),
                                        field.from(),
                                        field.first(),
                                        field.last(),
                                        field.pattern(),
                                        field.nulls()))
                                .toList(),
                        metadata.stream()
                                .filter(field -> scope.hidden.containsKey(field.name()))
                                .map(shared)
                                .toList(),
                        isOnlyInput && format.has(Format.Trait.FILES)));
    }

    private Source.Split split(Mapping keys, List<String> paths, Format format) {
        List<String> ways = Stream.of("size", "lines", "per_file")
                .filter(way -> keys.has(way) && !keys.text(way).orElse("").equalsIgnoreCase("false"))
                .toList();
        boolean combines = keys.flag("combine").orElse(false);
        if (ways.size() > 1) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange(ways.get(1)),
                    "a split has only one of `size`, `lines` and `per_file`",
                    "remove `" + ways.get(0) + "` or `" + ways.get(1) + "`");
        } else if (combines && !keys.has("size") && !keys.has(ShapeChecker.LOST)) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange("combine"),
                    "`combine` packs files up to a `size`, and there is none",
                    "write split: {size: 64MB, combine: true}");
        } else if (keys.has("lines") && (!format.has(Format.Trait.TEXT) || format.layout() == Format.Layout.CONTENT)) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange("lines"),
                    "`" + format.name() + "` is not read as lines",
                    "write split: {size: 64MB}");
        } else if (keys.has("size")
                && !combines
                && paths.stream().anyMatch(path -> UNSPLITTABLE.matcher(path).matches())) {
            context.report(
                    Code.UNSPLITTABLE_INPUT,
                    keys.keyRange("size"),
                    "files of this codec cannot be split, so each is one task whatever its size",
                    "remove `size`, add combine: true to pack small ones, or store the data in many files or as .bz2");
        }
        return new Source.Split(
                context.line(keys),
                keys.text("size").map(InputChecker::bytes).orElse(0L),
                combines,
                keys.text("lines").map(Long::parseLong).orElse(0L),
                keys.flag("per_file").orElse(false));
    }

    private static long bytes(String size) {
        String unit = size.replaceAll("[0-9 ]", "").toUpperCase(Locale.ROOT);
        return Long.parseLong(size.replaceAll("[^0-9]", ""))
                << (10 * Math.max(0, List.of("B", "KB", "MB", "GB").indexOf(unit)));
    }
}
