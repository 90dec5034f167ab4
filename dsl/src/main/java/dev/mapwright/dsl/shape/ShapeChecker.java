package dev.mapwright.dsl.shape;

import static dev.mapwright.dsl.shape.Key.names;
import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.source.Passwords;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Quoting;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Checks a tree against its shape, and returns it in a form that later checks can trust: a wrong or missing value is
 * {@link Node.Invalid}, an unknown key is gone, and a misspelt one has its right name.
 */
public final class ShapeChecker {
    /** The key that marks a block from which an unknown key was dropped, so that what it lacks is not reported too. */
    public static final String LOST = "(unknown)";

    private final Diagnostics diagnostics;
    private final ScalarChecker scalars;

    public ShapeChecker(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        this.scalars = new ScalarChecker(diagnostics);
    }

    /** Takes the key that the node is the value of, which messages name and point at. */
    public Node check(Node node, Shape shape, Scalar key) {
        if (node instanceof Node.Invalid || shape instanceof Shape.Any) {
            return node;
        }
        if (node instanceof Scalar scalar && scalar.isAbsent()) {
            diagnostics.report(
                    Code.WRONG_SHAPE,
                    key.range(),
                    ScalarChecker.quoted(key.text()) + " has no value",
                    "give it " + ShapeHints.expected(shape)
                            + (diagnostics.source().at(node.range().end() + 1) == '#'
                                    ? "; one that starts with # needs double quotes"
                                    : ""));
            return new Node.Invalid(key.range());
        }
        return switch (shape) {
            case Shape.ListOf list -> checkList(node, list, key);
            case Shape.Either either -> check(node, node instanceof Mapping ? either.mapping() : either.scalar(), key);
            case Shape.IfKey choice ->
                check(
                        node,
                        node instanceof Mapping keys && keys.has(choice.key()) ? choice.with() : choice.without(),
                        key);
            case Shape.MapOf map when node instanceof Mapping mapping -> checkMap(mapping, map, key);
            case Shape.Block block
            when node instanceof Mapping mapping -> checkBlock(mapping, block, key, _ -> Optional.empty());
            case Shape.Tagged tagged when node instanceof Mapping mapping -> checkTagged(mapping, tagged, key);
            case Shape.OneKey oneKey when node instanceof Mapping mapping -> checkOneKey(mapping, oneKey);
            case Shape.Expression _
            when node instanceof Node.Sequence list && list.isFlow() ->
                scalars.check(
                        new Scalar(list.range(), diagnostics.source().text(list.range()), Scalar.Style.PLAIN),
                        shape,
                        key.text());
            case Shape.MapOf _, Shape.Block _, Shape.Tagged _, Shape.OneKey _ -> wrongShape(node, shape, key);
            default ->
                node instanceof Scalar scalar ? scalars.check(scalar, shape, key.text()) : wrongShape(node, shape, key);
        };
    }

    private Node wrongShape(Node node, Shape shape, Scalar key) {
        SourceFile source = diagnostics.source();
        if (shape instanceof Shape.Text
                && node instanceof Mapping braces
                && source.at(node.range().start()) == '{'
                && !braces.entries().isEmpty()
                && braces.entries().getFirst().value() instanceof Scalar value
                && value.isAbsent()) {
            diagnostics.report(
                    Code.NEEDS_QUOTES,
                    node.range(),
                    "YAML reads these braces as keys",
                    () -> Quoting.hint(source, node.range()));
        } else {
            String what = shape instanceof Shape.OneKey oneKey ? oneKey.what() : ScalarChecker.quoted(key.text());
            String found = node instanceof Scalar ? "a single value" : node instanceof Mapping ? "keys" : "a list";
            diagnostics.report(
                    Code.WRONG_SHAPE,
                    node.range(),
                    what + " needs " + ShapeHints.expected(shape) + ", but has " + found,
                    () -> ShapeHints.remedy(node, shape));
        }
        return new Node.Invalid(node.range());
    }

    private Node checkList(Node node, Shape.ListOf shape, Scalar key) {
        if (!(node instanceof Node.Sequence list)) {
            return shape.allowsSingle() ? check(node, shape.item(), key) : wrongShape(node, shape, key);
        }
        if (list.items().isEmpty() && !shape.allowsEmpty()) {
            return empty(node, key);
        }
        return new Node.Sequence(
                list.range(),
                list.items().stream()
                        .map(item -> check(item, shape.item(), new Scalar(item.range(), key.text(), key.style())))
                        .toList(),
                list.isFlow());
    }

    private Node empty(Node node, Scalar key) {
        diagnostics.report(
                Code.INVALID_VALUE, node.range(), "`" + key.text() + "` is empty", "give it at least one item");
        return new Node.Invalid(node.range());
    }

    private Node checkMap(Mapping mapping, Shape.MapOf shape, Scalar key) {
        if (mapping.entries().isEmpty() && !shape.allowsEmpty()) {
            return empty(mapping, key);
        }
        return new Mapping(
                mapping.range(),
                mapping.entries().stream()
                        .map(entry -> new Mapping.Entry(
                                entry.key(),
                                scalars.check(entry.key(), Shape.NAME, "a name") instanceof Scalar
                                        ? check(entry.value(), shape.value(), entry.key())
                                        : new Node.Invalid(entry.key().range())))
                        .toList());
    }

    private Node checkTagged(Mapping mapping, Shape.Tagged shape, Scalar key) {
        Key tag = shape.tag();
        Optional<Mapping.Entry> given = mapping.entry(tag.name())
                .or(() -> mapping.entries().stream()
                        .filter(entry -> meant(entry.name(), List.of(tag)).isPresent())
                        .findFirst());
        Node chosen = given.map(entry -> check(entry.value(), tag.shape(), entry.key()))
                .orElse(new Scalar(key.range(), shape.fallback(), Scalar.Style.PLAIN));
        if (!(chosen instanceof Scalar variant)) {
            return chosen;
        }
        return checkBlock(mapping, requireNonNull(shape.variants().get(variant.text())), key, unknown -> {
            List<String> owners = shape.variants().entrySet().stream()
                    .filter(other -> names(other.getValue().keys()).contains(unknown))
                    .map(Map.Entry::getKey)
                    .toList();
            return owners.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            "remove it, or set `" + tag.name() + "` to one that has it: " + String.join(", ", owners));
        });
    }

    /** {@code elsewhere} gives a hint for a key that would be right in another variant of this block. */
    private Node checkBlock(
            Mapping mapping, Shape.Block block, Scalar owner, Function<String, Optional<String>> elsewhere) {
        Map<String, Mapping.Entry> checked = new LinkedHashMap<>();
        List<Key> unused = block.keys().stream()
                .filter(key -> !mapping.has(key.name()))
                .collect(Collectors.toCollection(ArrayList::new));
        boolean lostKey = false;
        for (Mapping.Entry entry : mapping.entries()) {
            Optional<Key> known = block.keys().stream()
                    .filter(key -> key.name().equals(entry.name()))
                    .findFirst();
            if (known.isEmpty()) {
                Optional<String> otherVariant = elsewhere.apply(entry.name());
                known = otherVariant.isPresent() || Passwords.isKey(entry.name()) || diagnostics.isFull()
                        ? Optional.empty()
                        : meant(entry.name(), unused);
                // Keys of another variant are one mistake: the variant.
                if (otherVariant.isEmpty() || !lostKey) {
                    reportUnknown(
                            entry,
                            block.what(),
                            block.keys(),
                            known.map(key -> Suggestions.didYouMean(key.name())).or(() -> otherVariant));
                }
                known.ifPresent(unused::remove);
                lostKey |= known.isEmpty();
            }
            known.ifPresent(key -> checked.put(key.name(), checkEntry(entry, key)));
        }
        for (Key key : unused) {
            if (key.isRequired()) {
                if (!lostKey) {
                    diagnostics.report(
                            Code.MISSING_KEY,
                            owner.range(),
                            block.what() + " needs `" + key.name() + "`",
                            "add `" + key.name() + "`. " + key.description());
                }
                checked.put(
                        key.name(),
                        new Mapping.Entry(
                                new Scalar(owner.range(), key.name(), owner.style()), new Node.Invalid(owner.range())));
            }
        }
        if (lostKey) {
            checked.put(
                    LOST,
                    new Mapping.Entry(new Scalar(owner.range(), LOST, owner.style()), new Node.Invalid(owner.range())));
        }
        return new Mapping(mapping.range(), List.copyOf(checked.values()));
    }

    private Mapping.Entry checkEntry(Mapping.Entry entry, Key key) {
        Scalar name = new Scalar(entry.key().range(), key.name(), entry.key().style());
        // The value under another tool's key is probably that tool's too, so its faults are the same mistake.
        boolean isOurs = entry.name().equals(key.name())
                || (!(entry.value() instanceof Scalar)
                        && Suggestions.nearest(entry.name(), List.of(key.name()))
                                .isPresent()
                        && !key.otherNames().contains(entry.name()));
        ShapeChecker checker = isOurs ? this : new ShapeChecker(new Diagnostics(diagnostics.source()));
        return new Mapping.Entry(name, checker.check(entry.value(), key.shape(), name));
    }

    private Node checkOneKey(Mapping mapping, Shape.OneKey shape) {
        if (mapping.entries().size() != 1) {
            Range range = mapping.entries().isEmpty()
                    ? mapping.range()
                    : mapping.entries().get(1).key().range();
            diagnostics.report(
                    Code.WRONG_SHAPE,
                    range,
                    shape.what() + " has exactly one key, but this has "
                            + mapping.entries().size(),
                    mapping.entries().isEmpty()
                            ? "remove it"
                            : names(shape.keys())
                                            .contains(mapping.entries().get(1).name())
                                    ? "start this one with `- `"
                                    : "indent it further, under `"
                                            + mapping.entries().getFirst().name() + "`");
            return new Node.Invalid(mapping.range());
        }
        return checkBlock(
                mapping,
                new Shape.Block(shape.what(), shape.keys()),
                mapping.entries().getFirst().key(),
                _ -> Optional.empty());
    }

    private void reportUnknown(Mapping.Entry entry, String what, List<Key> keys, Optional<String> hint) {
        if (Passwords.isKey(entry.name())) {
            diagnostics.report(
                    Code.PASSWORD_IN_SPEC, entry.key().range(), "a spec holds no password", Passwords.ADVICE);
            return;
        }
        diagnostics.report(
                Code.UNKNOWN_KEY,
                entry.key().range(),
                what + " has no key `" + entry.name() + "`",
                () -> ShapeHints.crampedKey(entry.name())
                        .or(() -> hint)
                        .orElseGet(() -> Suggestions.hint(entry.name(), names(keys), "keys")));
    }

    private static Optional<Key> meant(String name, List<Key> keys) {
        String folded = Suggestions.folded(name);
        return keys.stream()
                .filter(key ->
                        key.otherNames().stream().map(Suggestions::folded).anyMatch(folded::equals))
                .findFirst()
                .or(() -> Suggestions.nearest(name, names(keys))
                        .map(nearest -> keys.get(names(keys).indexOf(nearest))));
    }
}
