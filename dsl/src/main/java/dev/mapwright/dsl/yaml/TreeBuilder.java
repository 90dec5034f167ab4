package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;

/** Builds the tree from the parser's events, and resolves aliases and {@code <<} within the limits. */
final class TreeBuilder {
    /** The document cannot be read any further. */
    static final class Refusal extends RuntimeException {
        final Code code;
        final Range range;
        final String reason;
        final String hint;

        Refusal(Code code, Range range, String reason, String hint) {
            super(reason, null, false, false);
            this.code = code;
            this.range = range;
            this.reason = reason;
            this.hint = hint;
        }
    }

    /** An anchored node, with what it adds to the limits wherever it is repeated. */
    private record Anchored(Node node, long values, long characters, int height) {}

    private final SourceFile source;
    private final Set<Range> hidden;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final List<Integer> cutScalars = new ArrayList<>();
    private final Diagnostics findings;
    private long values;
    private long characters;
    private int deepest;

    /** Takes the text to parse, in which the hidden ranges of the source are filled with letters. */
    TreeBuilder(SourceFile source, String text, Set<Range> hidden) {
        this.source = source;
        this.hidden = hidden;
        findings = new Diagnostics(source);
        // With one buffer for the whole text, the parser never cuts a surrogate pair or copies a long scalar twice.
        events = new Parse(
                        LoadSettings.builder().setBufferSize(text.length() + 2).build())
                .parseString(text)
                .iterator();
    }

    /** Offsets of plain scalars in braces or brackets that lack a closing parenthesis or quote, and so were probably cut. */
    List<Integer> cutScalars() {
        return cutScalars;
    }

    List<Diagnostic> findings() {
        return findings.sorted();
    }

    Node build() {
        events.next();
        if (events.next() instanceof StreamEndEvent) {
            return new Mapping(Range.START, List.of());
        }
        Node document = node(events.next(), 1, false);
        events.next();
        if (events.next() instanceof DocumentStartEvent second) {
            throw new Refusal(
                    Code.YAML_SYNTAX,
                    range(second),
                    "a second YAML document starts here",
                    "keep one spec in each file");
        }
        return document;
    }

    private Node node(Event event, int depth, boolean isInFlow) {
        if (event instanceof AliasEvent alias) {
            return aliased(alias, depth);
        }
        long valuesBefore = values;
        long charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = 0;
        count(event, 1, event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0, depth);
        Node node = switch (event) {
            case ScalarEvent scalar -> untagged(scalar.getTag(), scalar(scalar, isInFlow), event);
            case SequenceStartEvent start -> untagged(start.getTag(), sequence(start, depth), event);
            case MappingStartEvent start -> untagged(start.getTag(), mapping(start, depth), event);
            default -> throw new IllegalStateException("unexpected " + event);
        };
        Anchored anchored = new Anchored(node, values - valuesBefore, characters - charactersBefore, deepest - depth);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node aliased(AliasEvent alias, int depth) {
        String name = alias.getAlias().getValue();
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            findings.report(
                    Code.YAML_SYNTAX,
                    range(alias),
                    "there is no anchor `&" + name + "` above this alias",
                    () -> Suggestions.nearest(name, anchors.keySet())
                            .map(Suggestions::didYouMean)
                            .orElse("define the anchor first, or put a value that starts with * in double quotes"));
            return new Node.Invalid(range(alias));
        }
        count(alias, anchored.values(), anchored.characters(), depth + anchored.height());
        return anchored.node();
    }

    private void count(Event event, long moreValues, long moreCharacters, int depth) {
        values += moreValues;
        characters += moreCharacters;
        deepest = Math.max(deepest, depth);
        if (depth > Limits.YAML_DEPTH) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    range(event),
                    "the spec is nested more than " + Limits.YAML_DEPTH + " deep",
                    "look for brackets or indentation that were not meant: no key needs so many levels");
        }
        if (values > Limits.YAML_VALUES || characters > 2L * Limits.FILE_BYTES) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    range(event),
                    "with its aliases written out, the spec has more than " + Limits.YAML_VALUES + " values or "
                            + 2 * Limits.FILE_BYTES + " characters",
                    "split it into several specs, and keep test data in files");
        }
    }

    private Node untagged(Optional<String> tag, Node node, Event event) {
        if (tag.isEmpty() || tag.get().equals("tag:yaml.org,2002:str")) {
            return node;
        }
        SyntaxErrors.reportTag(findings, range(event));
        return new Node.Invalid(node.range());
    }

    private Scalar scalar(ScalarEvent event, boolean isInFlow) {
        Range whole = range(event);
        int start = whole.start();
        // The event's range begins at its anchor or tag.
        for (long properties = event.getAnchor().stream().count()
                        + event.getTag().stream().count();
                properties > 0;
                properties--) {
            while (start < whole.end() && !Character.isWhitespace(source.at(start))) {
                start++;
            }
            while (start < whole.end() && Character.isWhitespace(source.at(start))) {
                start++;
            }
        }
        Range range = new Range(start, whole.end());
        Scalar.Style style = switch (event.getScalarStyle()) {
            case SINGLE_QUOTED -> Scalar.Style.SINGLE_QUOTED;
            case DOUBLE_QUOTED -> Scalar.Style.DOUBLE_QUOTED;
            case LITERAL, FOLDED -> Scalar.Style.BLOCK;
            default -> Scalar.Style.PLAIN;
        };
        String text = hidden.contains(range) ? UnquotedExpressions.meant(source.text(range)) : event.getValue();
        if (isInFlow && style == Scalar.Style.PLAIN && !hidden.contains(range) && isLeftOpen(text)) {
            cutScalars.add(start);
        }
        return new Scalar(range, text, style);
    }

    private static boolean isLeftOpen(String text) {
        boolean hasOpenQuote = text.contains(" '")
                && text.chars().filter(point -> point == '\'').count() % 2 == 1;
        return hasOpenQuote
                || text.replace("(", "").length() < text.replace(")", "").length();
    }

    private Node sequence(SequenceStartEvent start, int depth) {
        List<Node> items = new ArrayList<>();
        Event event = events.next();
        for (; !(event instanceof SequenceEndEvent); event = events.next()) {
            items.add(node(event, depth + 1, start.isFlow()));
        }
        return new Node.Sequence(range(start).to(range(event)), List.copyOf(items), start.isFlow());
    }

    private Node mapping(MappingStartEvent start, int depth) {
        Map<String, Mapping.Entry> entries = new LinkedHashMap<>();
        Map<String, Scalar> written = new HashMap<>();
        boolean isWhole = true;
        Event event = events.next();
        for (; !(event instanceof MappingEndEvent); event = events.next()) {
            Node key = node(event, depth + 1, start.isFlow());
            Node value = node(events.next(), depth + 1, start.isFlow());
            if (!(key instanceof Scalar name)) {
                isWhole = false;
                if (!(key instanceof Node.Invalid)) {
                    findings.report(
                            Code.YAML_SYNTAX,
                            key.range(),
                            "a key must be a single value",
                            "put a value that starts with { or [ in double quotes");
                }
                continue;
            }
            Scalar earlier = written.putIfAbsent(name.text(), name);
            if (earlier != null) {
                findings.report(
                        Code.DUPLICATE_KEY,
                        name.range(),
                        "`" + name.text() + "` is given twice",
                        "the first is on line " + source.line(earlier.range().start()) + "; "
                                + (value instanceof Scalar ? "keep one" : "merge the two"));
                // Neither half of a list or mapping can be checked without the other.
                if (!(value instanceof Scalar)) {
                    entries.computeIfPresent(
                            name.text(), (_, first) -> new Mapping.Entry(first.key(), new Node.Invalid(value.range())));
                }
            } else if (name.text().equals("<<") && name.style() == Scalar.Style.PLAIN) {
                merge(value, entries);
                isWhole &= value.items().stream().allMatch(Mapping.class::isInstance);
            } else {
                entries.put(name.text(), new Mapping.Entry(name, value));
            }
        }
        Range range = range(start).to(range(event));
        return isWhole ? new Mapping(range, List.copyOf(entries.values())) : new Node.Invalid(range);
    }

    private void merge(Node value, Map<String, Mapping.Entry> entries) {
        for (Node merged : value.items()) {
            if (merged instanceof Mapping mapping) {
                mapping.entries().forEach(entry -> entries.putIfAbsent(entry.name(), entry));
            } else if (!(merged instanceof Node.Invalid)) {
                findings.report(
                        Code.YAML_SYNTAX,
                        merged.range(),
                        "`<<` merges only keys and their values",
                        "give it an alias of a mapping, such as *defaults");
            }
        }
    }

    private static Range range(Event event) {
        return new Range(
                event.getStartMark().orElseThrow().getIndex(),
                event.getEndMark().orElseThrow().getIndex());
    }
}
