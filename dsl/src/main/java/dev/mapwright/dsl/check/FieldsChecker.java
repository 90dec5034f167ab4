package dev.mapwright.dsl.check;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.language.Format;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks the {@code fields} of one input against its format. */
final class FieldsChecker {
    private final SpecContext context;
    private final Mapping input;
    private final Format format;

    FieldsChecker(SpecContext context, Mapping input, Format format) {
        this.context = context;
        this.input = input;
        this.format = format;
    }

    /** Empty if they could not be read. */
    List<Source.Declared> check() {
        List<String> defaults = switch (format.layout()) {
            case LINE -> List.of("line");
            case CONTENT -> List.of("content");
            case KEY_VALUE -> List.of("key", "value");
            default -> List.of();
        };
        if (!input.has("fields")) {
            return input.has(ShapeChecker.LOST) && format.layout() != Format.Layout.CONTENT
                    ? List.of()
                    : defaults.stream()
                            .map(name -> new Source.Declared(
                                    field(name, Type.STRING, input), context.line(input), null, 0, 0, null, List.of()))
                            .toList();
        }
        List<Source.Declared> fields =
                input.entries("fields").stream().map(this::declare).toList();
        int needed = format.layout() == Format.Layout.WRITABLES
                ? 2
                : format.layout() == Format.Layout.GROUPS ? groupCount() : defaults.size();
        if (needed > 0 && !fields.isEmpty() && fields.size() != needed) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    input.keyRange("fields"),
                    (format.layout() == Format.Layout.GROUPS ? "the pattern" : "`" + format.name() + "`") + " gives "
                            + needed + (needed == 1 ? " field" : " fields") + ", but `fields` has " + fields.size(),
                    format.layout() == Format.Layout.GROUPS
                            ? "declare one field for each group, in order; (?:...) groups without capturing"
                            : "declare exactly " + needed + ", in order");
        }
        if (fields.size() > Limits.FIELDS) {
            context.report(
                    Code.LIMIT_EXCEEDED,
                    input.keyRange("fields"),
                    "there are more than " + Limits.FIELDS + " fields",
                    "declare only those that the job uses, with `at` or a header");
            return List.of();
        }
        checkColumns(fields);
        return fields;
    }

    private int groupCount() {
        Optional<String> pattern = input.text("pattern")
                .filter(regex ->
                        context.catalog.problemWith(Signature.Role.REGEX, regex).isEmpty());
        int groups = pattern.map(context.catalog::groupCount).orElse(-1);
        if (groups == 0) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    input.keyRange("pattern"),
                    "this pattern has no group",
                    "put parentheses around the part for each field");
        }
        return groups;
    }

    private Field field(String name, Type type, Mapping details) {
        boolean isPresent = format.has(Format.Trait.PRESENT_STRINGS)
                && type.is(Type.Kind.STRING)
                && !input.has("nulls")
                && !details.has("nulls");
        return new Field(name, type, !isPresent);
    }

    private Source.Declared declare(Mapping.Entry entry) {
        Mapping details = entry.value() instanceof Mapping mapping
                ? mapping
                : new Mapping(entry.value().range(), List.of());
        Type type = entry.value() instanceof Mapping
                ? details.get("type")
                        .map(context::type)
                        .orElse(details.has(ShapeChecker.LOST) ? Type.ERROR : Type.STRING)
                : context.type(entry.value());
        checkType(entry, type);
        details.scalar("pattern").ifPresent(pattern -> checkPattern(pattern, type));
        int[] at = details.scalar("at").map(this::position).orElse(new int[2]);
        if (format.layout() == Format.Layout.CHARACTERS && entry.value() instanceof Scalar) {
            context.report(
                    Code.MISSING_KEY,
                    entry.key().range(),
                    "a field of `fixed-width` needs `at`",
                    "write " + entry.name() + ": {type: " + type + ", at: FIRST-LAST}");
        }
        return new Source.Declared(
                field(entry.name(), type, details),
                context.line(entry.key()),
                details.text("from").orElse(null),
                at[0],
                at[1],
                details.text("pattern").orElse(null),
                details.get("nulls").map(OptionChecker::texts).orElse(List.of()));
    }

    private void checkType(Mapping.Entry entry, Type type) {
        boolean fits = switch (format.layout()) {
            case CONTENT -> type.is(Type.Kind.STRING) || type.is(Type.Kind.BYTES);
            case WRITABLES -> OutputChecker.isWritable(type);
            default -> true;
        };
        if (!fits && !type.isError()) {
            context.report(
                    Code.TYPE_MISMATCH,
                    entry.value().range(),
                    "`" + format.name() + "` cannot give " + ExpressionChecker.article(type),
                    "declare it as "
                            + (format.layout() == Format.Layout.CONTENT
                                    ? "string or bytes"
                                    : OutputChecker.WRITABLE_TYPES)
                            + ", and cast it in a step");
        }
    }

    private void checkPattern(Scalar pattern, Type type) {
        if (type.isTime()) {
            context.catalog
                    .problemWith(Signature.Role.TIME_PATTERN, pattern.text())
                    .ifPresent(problem -> context.report(
                            Code.INVALID_CONSTANT,
                            pattern.range(),
                            problem,
                            "write a java.time pattern, such as dd/MM/yyyy HH:mm:ss"));
        } else if (!type.isError()) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    pattern.range(),
                    "only a date or a timestamp has a `pattern`, and this is " + ExpressionChecker.article(type),
                    "add type: date, or remove the pattern");
        }
    }

    private int[] position(Scalar at) {
        int[] ends = Stream.of(at.text().split("-"))
                .map(String::strip)
                .mapToInt(Integer::parseInt)
                .toArray();
        int first = ends[0];
        int last = ends[ends.length - 1];
        if (first == 0) {
            context.report(
                    Code.ZERO_POSITION,
                    at.range(),
                    "there is no position 0",
                    "positions count from 1, and a range includes both of its ends");
        } else if (last < first) {
            context.report(
                    Code.INVALID_VALUE,
                    at.range(),
                    "this range ends before it starts",
                    "write its first and its last character, as in " + first + "-" + (first + last - 1));
        }
        return new int[] {Math.max(first, 1), last};
    }

    private void checkColumns(List<Source.Declared> fields) {
        if (format.layout() != Format.Layout.COLUMNS
                || input.has(ShapeChecker.LOST)
                || (input.has("header") && input.text("header").isEmpty())
                || input.flag("header").orElse(format.has(Format.Trait.HEADER_BY_DEFAULT))) {
            return;
        }
        boolean anyHasPosition = fields.stream().anyMatch(field -> field.first() > 0);
        for (Mapping.Entry entry : input.entries("fields")) {
            Mapping details = entry.value() instanceof Mapping mapping
                    ? mapping
                    : new Mapping(entry.key().range(), List.of());
            if (details.has("from")) {
                context.report(
                        Code.CONFLICTING_KEYS,
                        details.keyRange("from"),
                        "`from` names a column, but this input has no header",
                        "add header: true, or choose the column with `at`");
                return;
            }
            if (anyHasPosition && !details.has("at") && !details.has(ShapeChecker.LOST)) {
                context.report(
                        Code.MISSING_KEY,
                        entry.key().range(),
                        "other fields have `at`, so `" + entry.name() + "` needs it too",
                        "give every field its column, or none");
                return;
            }
        }
    }
}
