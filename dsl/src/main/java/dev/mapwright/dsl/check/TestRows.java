package dev.mapwright.dsl.check;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks the rows that a test writes against the fields of an input or an output. */
final class TestRows {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private final SpecContext context;
    private final SequencedMap<String, Field> fields = new LinkedHashMap<>();
    private final List<Field> required;

    private TestRows(SpecContext context, List<Field> fields, Predicate<Field> isRequired) {
        this.context = context;
        fields.forEach(field -> this.fields.put(field.name(), field));
        required = fields.stream().filter(isRequired).toList();
    }

    /** An input's string that is left out is empty where it cannot be null, as an empty field is. */
    static TestRows given(SpecContext context, List<Field> fields) {
        return new TestRows(
                context, fields, field -> !field.isNullable() && !field.type().is(Type.Kind.STRING));
    }

    static TestRows expected(SpecContext context, List<Field> fields) {
        return new TestRows(context, fields, field -> !field.isNullable());
    }

    static boolean isNull(Node node) {
        return node instanceof Scalar value && value.style() == Scalar.Style.PLAIN && NULLS.contains(value.text());
    }

    List<Map<String, String>> check(Node node) {
        if (!(node instanceof Node.Sequence)) {
            context.report(
                    Code.WRONG_SHAPE,
                    node.range(),
                    "this needs a list of rows",
                    "start each row on its own line with `- `, or write [] for none");
            return List.of();
        }
        return node.items().stream().map(this::row).toList();
    }

    private Map<String, String> row(Node node) {
        Map<String, String> values = new HashMap<>();
        if (node instanceof Mapping row) {
            boolean isKnown = true;
            for (Mapping.Entry entry : row.entries()) {
                Field field = fields.get(entry.name());
                if (field == null) {
                    isKnown = false;
                    context.diagnostics.report(
                            Code.UNKNOWN_FIELD,
                            entry.key().range(),
                            "these rows have no field `" + entry.name() + "`",
                            () -> Suggestions.hint(entry.name(), fields.keySet(), "fields"));
                } else {
                    put(values, field, entry.value());
                }
            }
            if (isKnown) {
                checkComplete(row);
            }
        } else if (fields.size() == 1) {
            put(values, fields.firstEntry().getValue(), node);
        } else {
            context.diagnostics.report(
                    Code.WRONG_SHAPE,
                    node.range(),
                    "a row needs names with their values",
                    () -> "write {NAME: VALUE, ...}; " + Suggestions.listing(fields.keySet(), "fields"));
        }
        return values;
    }

    private void checkComplete(Mapping row) {
        Set<String> named = row.entries().stream().map(Mapping.Entry::name).collect(Collectors.toSet());
        required.stream()
                .filter(field -> !named.contains(field.name()))
                .findFirst()
                .ifPresent(field -> context.report(
                        Code.MISSING_KEY,
                        row.range(),
                        "this row needs `" + field + "`",
                        "add it: a field that is left out is null, and this one never is"));
    }

    private void put(Map<String, String> values, Field field, Node value) {
        if (!isNull(value)) {
            values.put(field.name(), text(context, field.name(), field.type(), value));
        } else if (!field.isNullable()) {
            context.report(
                    Code.TYPE_MISMATCH,
                    value.range(),
                    "`" + field + "` is never null",
                    field.type().is(Type.Kind.STRING)
                            ? "to mean text, put it in double quotes"
                            : "give it a value of type " + field.type());
        }
    }

    /** A value that is not null, as the text that its type is read from. */
    static String text(SpecContext context, String name, Type type, Node node) {
        boolean isList = type.is(Type.Kind.LIST);
        if (isList && node instanceof Node.Sequence list) {
            return list.items().stream()
                    .map(item -> element(context, name, type.elementType(), item))
                    .collect(joining(",", "[", "]"));
        }
        if (!isList && node instanceof Scalar value) {
            context.catalog
                    .problemReading(type.settled(), value.text())
                    .ifPresent(problem -> context.report(
                            Code.TYPE_MISMATCH, node.range(), problem, "`" + name + "` needs a value of type " + type));
            return value.text();
        }
        context.report(
                Code.TYPE_MISMATCH,
                node.range(),
                "`" + name + "` needs a value of type " + type,
                isList
                        ? "write a list, as in [a, b]"
                        : "write a single value, in double quotes if it starts with { or [");
        return "";
    }

    private static String element(SpecContext context, String name, Type type, Node node) {
        if (isNull(node)) {
            return "null";
        }
        String text = text(context, name, type, node);
        return type.is(Type.Kind.LIST)
                ? text
                : text.codePoints()
                        .mapToObj(point -> point < ' ' || point == '"' || point == '\\'
                                ? "\\u" + HexFormat.of().toHexDigits((char) point)
                                : Character.toString(point))
                        .collect(joining("", "\"", "\""));
    }
}
