package dev.mapwright.dsl.shape;

import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** What a value must look like. */
public sealed interface Shape {
    Shape TEXT = new Text(Meaning.PLAIN);
    Shape NAME = new Text(Meaning.NAME);
    Shape SEPARATOR = new Text(Meaning.SEPARATOR);
    Shape TEMPLATE = new Text(Meaning.TEMPLATE);
    Shape FLAG = new Flag();
    Shape EXPRESSION = new Expression();

    /** What a text stands for, which decides how it is checked beyond its shape. */
    enum Meaning {
        /** Any text, even an empty one. */
        PLAIN,
        /** Any text but an empty one, as all the others are. */
        NAME,
        /** Holds escapes such as {@code \t}. */
        SEPARATOR,
        /** The same, of one character. */
        CHARACTER,
        /** May hold {@code ${NAME}}. */
        TEMPLATE,
        /** A template that must hold no password. */
        URL,
        /** SQL that may hold {@code $NAME}. */
        QUERY,
        ENCODING,
        REGEX
    }

    /** A scalar. */
    record Text(Meaning meaning) implements Shape {}

    /** A scalar that is an expression. A list in brackets is taken as one too. */
    record Expression() implements Shape {}

    /** {@code true} or {@code false}. */
    record Flag() implements Shape {}

    /** A whole number, or one of a few words. */
    record Whole(long min, long max, List<String> words) implements Shape {
        public Whole(long min, long max) {
            this(min, max, List.of());
        }
    }

    /** A scalar that matches a regex; {@code expected} says the same in words. */
    record Matching(String regex, String expected) implements Shape {}

    /** One of some words. Other tools' words for them lead to ours in a hint. */
    record Choice(List<String> words, Map<String, String> otherNames) implements Shape {
        public Choice(String... words) {
            this(List.of(words), Map.of());
        }
    }

    /** A list; with {@code allowsSingle}, one item may be written without it. */
    record ListOf(Shape item, boolean allowsSingle, boolean allowsEmpty) implements Shape {}

    /** Names of the user's choosing, each with a value. */
    record MapOf(Shape value, boolean allowsEmpty) implements Shape {}

    /** Known keys; {@code what} names the whole in messages. */
    record Block(String what, List<Key> keys) implements Shape {
        public Block(String what, Key... keys) {
            this(what, List.of(keys));
        }
    }

    /** Exactly one of some known keys, as a step is. */
    record OneKey(String what, List<Key> keys) implements Shape {}

    /** One shape for a single value, and another for keys. */
    record Either(Shape scalar, Shape mapping) implements Shape {}

    /** Keys that depend on the value of one of them, the tag, which is a {@link Choice}. */
    record Tagged(Key tag, String fallback, SequencedMap<String, Block> variants) implements Shape {}

    /** One shape for a mapping that has a certain key, and another for the rest. */
    record IfKey(String key, Shape with, Shape without) implements Shape {}

    /** Anything; a later check looks at it. */
    record Any() implements Shape {}

    static Shape oneOrMore(Shape item) {
        return new ListOf(item, true, false);
    }
}
