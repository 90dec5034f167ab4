package dev.mapwright.dsl.shape;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what a value of the wrong kind should have been. */
final class ShapeHints {
    private static final Pattern CRAMPED_KEY = Pattern.compile("(?s)([a-z_]++)(:(?![/ ])|：).*");

    private ShapeHints() {}

    static String expected(Shape shape) {
        return switch (shape) {
            case Shape.Expression _ -> "an expression";
            case Shape.ListOf list -> list.allowsSingle() ? expected(list.item()) + " or a list" : "a list";
            case Shape.MapOf _ -> "names with their values";
            case Shape.OneKey _ -> "a key and its value";
            case Shape.Block _, Shape.Tagged _, Shape.IfKey _ -> "keys";
            case Shape.Either either -> expected(either.scalar());
            default -> "a single value";
        };
    }

    /** The remedy for a key that runs into its value, if this text is one. */
    static Optional<String> crampedKey(String text) {
        return Optional.of(CRAMPED_KEY.matcher(text))
                .filter(Matcher::matches)
                .map(key -> "put a plain colon and a space after `" + key.group(1) + "`");
    }

    static String remedy(Node found, Shape shape) {
        return Optional.of(found)
                .flatMap(node -> node instanceof Scalar scalar ? crampedKey(scalar.text()) : Optional.empty())
                .orElseGet(() -> example(found, shape));
    }

    private static String example(Node found, Shape shape) {
        return switch (shape) {
            case Shape.ListOf _ -> "start each item on its own line with `- `";
            case Shape.MapOf map ->
                "write `NAME: " + placeholder(map.value()) + "` on each line below it, with no `- ` before it";
            case Shape.Block block
            when found instanceof Scalar -> "say which key this is the value of, as in {" + mainKey(block) + ": ...}";
            case Shape.Block block ->
                "write `KEY: VALUE` on each line, with no `- ` before it; " + listing(block.keys());
            case Shape.OneKey oneKey
            when found instanceof Scalar word && Key.names(oneKey.keys()).contains(word.text()) ->
                "write `- " + word.text() + ": ...`";
            case Shape.OneKey oneKey -> "write `- KEY: VALUE`; " + listing(oneKey.keys());
            case Shape.Tagged tagged ->
                example(found, requireNonNull(tagged.variants().get(tagged.fallback())));
            case Shape.IfKey choice -> example(found, choice.without());
            case Shape.Expression _
            when found instanceof Node.Sequence -> "write one expression, with `and` between conditions";
            default ->
                found instanceof Mapping keys
                                && keys.entries().size() == 1
                                && isDirection(keys.entries().getFirst().value())
                        ? "write the direction with no colon before it, as in `total desc`"
                        : "write one value after the colon, in double quotes if it holds `: ` or starts with { or [";
        };
    }

    private static boolean isDirection(Node value) {
        return value instanceof Scalar word && word.text().matches("(?i)asc|desc");
    }

    private static String placeholder(Shape value) {
        return switch (value) {
            case Shape.Expression _ -> "EXPRESSION";
            case Shape.Either _ -> "TYPE";
            case Shape.Block _ -> "{...}";
            default -> "VALUE";
        };
    }

    /** The key that a lone value is most likely meant for. */
    private static String mainKey(Shape.Block block) {
        return block.keys().stream()
                .filter(key -> key.isRequired() || key.name().equals("default"))
                .findFirst()
                .orElse(block.keys().getFirst())
                .name();
    }

    private static String listing(List<Key> keys) {
        return Suggestions.listing(Key.names(keys), "keys");
    }
}
