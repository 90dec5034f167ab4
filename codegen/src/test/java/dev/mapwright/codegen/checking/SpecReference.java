package dev.mapwright.codegen.checking;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.language.Format;
import dev.mapwright.dsl.language.InputFormats;
import dev.mapwright.dsl.language.OutputFormats;
import dev.mapwright.dsl.language.SpecShape;
import dev.mapwright.dsl.language.StepKind;
import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes docs/spec-reference.md. */
final class SpecReference {
    private final Page page = new Page();
    private final Set<Shape> described = new HashSet<>();

    String write() {
        page.paragraph("# Spec reference").paragraph("""
                A spec is YAML 1.2, with anchors and `<<`. An unknown or repeated key is an error. Values are taken as
                written and typed by their place, so `nulls: [NULL, +9999]` is two texts. Write [expressions](functions.md) in
                block style or in double quotes: inside `{...}` and `[...]`, YAML cuts them at commas and brackets.

                The types are `string`, `int`, `long`, `double`, `decimal(p,s)`, `bool`, `date`, `timestamp`, `bytes` and `list<T>`.
                """);
        describe(SpecShape.spec(), "", List.of());
        return page.toString();
    }

    /** Adds the sections for a shape and for what it holds, each once. */
    private void describe(Shape shape, String key, List<String> path) {
        switch (shape) {
            case Shape.ListOf list -> describe(list.item(), key, path);
            case Shape.MapOf map -> describe(map.value(), key, with(path, "NAME"));
            case Shape.Either either -> describe(either.mapping(), key, path);
            case Shape.IfKey choice -> {
                describe(choice.without(), key, path);
                describe(choice.with(), key, with(path, "(" + choice.key() + ")"));
            }
            case Shape.Block block
            when described.add(block) -> {
                page.paragraph(
                        path.isEmpty()
                                ? "## Top level"
                                : (path.size() == 1 || path.get(1).equals("NAME") ? "## " : "### ")
                                        + Page.code(String.join(".", path).replace(".(", " (")));
                keys(block.keys(), path);
            }
            case Shape.OneKey steps
            when described.add(steps) -> {
                page.paragraph("## Steps")
                        .paragraph(
                                "Each item of `map` and `reduce` has one of these keys. `reduce` starts with a shuffle or a `join`. These can stand only there: "
                                        + Stream.of(StepKind.values())
                                                .filter(StepKind::isShuffle)
                                                .map(kind ->
                                                        Page.code(kind.key().name()))
                                                .collect(joining(", "))
                                        + ".");
                keys(steps.keys(), List.of("step"));
            }
            case Shape.Tagged tagged
            when described.add(tagged) ->
                formats(tagged, key, key.equals("input") ? InputFormats.ALL : OutputFormats.ALL);
            default -> {}
        }
    }

    private void formats(Shape.Tagged shape, String role, List<Format> formats) {
        page.paragraph("## " + Page.code(role));
        page.table(
                List.of("`format`", "Meaning", "Keys"),
                formats.stream()
                        .map(format -> List.of(
                                Page.code(format.name()),
                                format.description(),
                                shape.variants().get(format.name()).keys().stream()
                                        .filter(key -> !key.equals(shape.tag()))
                                        .map(SpecReference::name)
                                        .collect(joining(", ")))));
        Map<List<String>, List<String>> owners = new LinkedHashMap<>();
        shape.variants()
                .forEach((format, block) -> block.keys()
                        .forEach(key -> owners.computeIfAbsent(
                                        List.of(Page.code(key.name()), value(key.shape()), key.description()),
                                        _ -> new ArrayList<>())
                                .add(format)));
        page.table(
                List.of("Key", "Value", "Meaning", "Formats"),
                owners.entrySet().stream()
                        .sorted(Comparator.comparing(entry -> entry.getKey().getFirst()))
                        .map(entry -> with(
                                entry.getKey(),
                                entry.getValue().size() == formats.size()
                                        ? "all"
                                        : String.join(", ", entry.getValue()))));
        shape.variants()
                .forEach((format, block) -> block.keys()
                        .forEach(key -> describe(
                                key.shape(),
                                key.name(),
                                key.name().equals("fields")
                                        ? List.of(role, "(" + format + ")", "fields")
                                        : List.of(role, key.name()))));
    }

    private void keys(List<Key> keys, List<String> path) {
        page.table(
                List.of("Key", "Value", "Meaning"),
                keys.stream().map(key -> List.of(name(key), value(key.shape()), key.description())));
        keys.forEach(key -> describe(key.shape(), key.name(), with(path, key.name())));
    }

    private static String name(Key key) {
        return Page.code(key.name()) + (key.isRequired() ? " (required)" : "");
    }

    private static String value(Shape shape) {
        return switch (shape) {
            case Shape.Text(Shape.Meaning meaning) ->
                switch (meaning) {
                    case SEPARATOR -> "text, with escapes such as `\\t`";
                    case CHARACTER -> "one character";
                    case TEMPLATE, URL -> "text, with `${NAME}`";
                    default -> "text";
                };
            case Shape.Expression _ -> "expression";
            case Shape.Flag _ -> "`true` or `false`";
            case Shape.Whole whole ->
                whole.min()
                        + (whole.max() >= Integer.MAX_VALUE ? " or more" : " to " + whole.max())
                        + whole.words().stream()
                                .map(word -> ", or " + Page.code(word))
                                .collect(joining());
            case Shape.Matching matching -> matching.expected();
            case Shape.Choice choice -> choice.words().stream().map(Page::code).collect(joining(", "));
            case Shape.ListOf list ->
                list.allowsSingle() ? value(list.item()) + ", or a list" : "list of " + value(list.item());
            case Shape.MapOf map -> "NAME: " + value(map.value());
            case Shape.Either either -> value(either.scalar()) + " or " + value(either.mapping());
            case Shape.OneKey _ -> "[steps](#steps)";
            case Shape.Block _, Shape.Tagged _, Shape.IfKey _ -> "keys";
            case Shape.Any _ -> "any";
        };
    }

    private static List<String> with(List<String> list, String last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
