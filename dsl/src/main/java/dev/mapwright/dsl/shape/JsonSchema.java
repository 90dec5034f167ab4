package dev.mapwright.dsl.shape;

import static dev.mapwright.dsl.shape.JsonTree.object;

import dev.mapwright.dsl.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Describes a shape as a JSON Schema, in draft 7, which editors know best.
 *
 * <p>A spec's scalars are all text, but an editor's YAML parser gives them types, so the schema accepts each type that
 * a valid text may be given. It also accepts {@code <<}, which not every parser resolves.
 */
public final class JsonSchema {
    private static final List<String> SCALAR = List.of("string", "number", "boolean", "null");
    private static final String MERGE = "<<";

    private final Map<String, Object> definitions = new TreeMap<>();

    private JsonSchema() {}

    /** A tree of maps, lists, strings, numbers and booleans. */
    public static Map<String, Object> of(String title, Shape shape) {
        JsonSchema schema = new JsonSchema();
        Map<String, Object> root = object("$schema", "http://json-schema.org/draft-07/schema#", "title", title);
        root.putAll(schema.describe(shape, title));
        root.put("definitions", schema.definitions);
        return root;
    }

    private Map<String, Object> describe(Shape shape, String key) {
        return switch (shape) {
            case Shape.Text(Shape.Meaning meaning) ->
                object(
                        "type",
                        SCALAR,
                        "minLength",
                        meaning == Shape.Meaning.PLAIN ? 0 : 1,
                        "maxLength",
                        Limits.TEXT_LENGTH);
            case Shape.Expression _ ->
                object(
                        "type",
                        Stream.concat(SCALAR.stream(), Stream.of("array")).toList(),
                        "maxLength",
                        Limits.EXPRESSION_LENGTH);
            case Shape.Flag _ -> anyOf(object("type", "boolean"), matching(String.join("|", ScalarChecker.FLAGS)));
            case Shape.Whole whole -> whole(whole);
            case Shape.Matching matching -> typed(matching.regex());
            case Shape.Choice choice -> object("enum", choice.words());
            case Shape.ListOf list -> {
                Map<String, Object> item = describe(list.item(), key);
                Map<String, Object> many =
                        object("type", "array", "minItems", list.allowsEmpty() ? 0 : 1, "items", item);
                yield list.allowsSingle() ? anyOf(item, many) : many;
            }
            case Shape.MapOf map ->
                object(
                        "type", "object",
                        "minProperties", map.allowsEmpty() ? 0 : 1,
                        "propertyNames", object("minLength", 1),
                        "properties", properties(List.of()),
                        "additionalProperties", describe(map.value(), key));
            case Shape.Block block -> block(block.keys());
            case Shape.OneKey oneKey ->
                defined(oneKey.what().replaceFirst("^an? ", ""), () -> {
                    Map<String, Object> one = block(oneKey.keys());
                    one.putAll(unlessMerged(object("minProperties", 1, "maxProperties", 1)));
                    return one;
                });
            case Shape.Either either -> anyOf(describe(either.scalar(), key), describe(either.mapping(), key));
            case Shape.Tagged tagged -> defined(key, () -> tagged(tagged));
            case Shape.IfKey choice -> anyOf(describe(choice.with(), key), describe(choice.without(), key));
            case Shape.Any _ -> object();
        };
    }

    private static Map<String, Object> whole(Shape.Whole whole) {
        List<Object> ways = new ArrayList<>(List.of(
                object("type", "integer", "minimum", whole.min(), "maximum", whole.max()),
                matching(whole.min() > 0 ? "0*[1-9][0-9]*" : "[0-9]+")));
        if (!whole.words().isEmpty()) {
            ways.add(object("enum", whole.words()));
        }
        return object("anyOf", ways);
    }

    /** A regex holds only for strings, so it is asked here whether it allows what YAML would give another type. */
    private static Map<String, Object> typed(String regex) {
        if ("1".matches(regex)) {
            return anyOf(matching(regex), object("type", "integer", "minimum", "0".matches(regex) ? 0 : 1));
        }
        return "true".matches(regex)
                ? anyOf(matching(regex), object("type", List.of("boolean", "null")))
                : matching(regex);
    }

    private static Map<String, Object> matching(String regex) {
        return object("type", "string", "pattern", "^(" + regex + ")$");
    }

    private Map<String, Object> block(List<Key> keys) {
        Map<String, Object> block =
                object("type", "object", "properties", properties(keys), "additionalProperties", false);
        List<String> required = Key.names(keys.stream().filter(Key::isRequired).toList());
        if (!required.isEmpty()) {
            block.putAll(unlessMerged(object("required", required)));
        }
        return block;
    }

    private Map<String, Object> properties(List<Key> keys) {
        Map<String, Object> properties = object();
        for (Key key : keys) {
            Map<String, Object> property = object("description", key.description());
            property.putAll(describe(key.shape(), key.name()));
            properties.put(key.name(), property);
        }
        properties.put(
                MERGE,
                defined(
                        "merge",
                        () -> object(
                                "description",
                                "Takes the keys of an anchored mapping.",
                                "type",
                                List.of("object", "array"))));
        return properties;
    }

    private Map<String, Object> tagged(Shape.Tagged shape) {
        String tag = shape.tag().name();
        List<Object> variants = new ArrayList<>();
        shape.variants().forEach((name, variant) -> {
            Map<String, Object> named =
                    object("properties", object(tag, object("const", name)), "required", List.of(tag));
            // A tag that is left out may still come from a merge.
            Map<String, Object> implied = object("not", anyOf(has(tag), has(MERGE)));
            variants.add(object(
                    "if",
                    name.equals(shape.fallback()) ? anyOf(named, implied) : named,
                    "then",
                    block(variant.keys())));
        });
        return object("type", "object", "properties", properties(List.of(shape.tag())), "allOf", variants);
    }

    /** Describes a shape that stands in several places once. Draft 7 ignores whatever is beside a bare reference. */
    private Map<String, Object> defined(String name, Supplier<Map<String, Object>> definition) {
        if (!definitions.containsKey(name)) {
            definitions.put(name, definition.get());
        }
        return object("allOf", List.of(object("$ref", "#/definitions/" + name)));
    }

    private static Map<String, Object> unlessMerged(Map<String, Object> rule) {
        return object("if", object("not", has(MERGE)), "then", rule);
    }

    private static Map<String, Object> has(String key) {
        return object("required", List.of(key));
    }

    private static Map<String, Object> anyOf(Object first, Object second) {
        return object("anyOf", List.of(first, second));
    }
}
