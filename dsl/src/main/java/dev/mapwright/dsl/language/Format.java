package dev.mapwright.dsl.language;

import dev.mapwright.dsl.shape.Key;
import java.util.List;
import java.util.Set;

/**
 * An input or output format.
 *
 * @param className the runtime's class for it, as text so that checking a spec loads no Hadoop
 * @param options its own keys; each reaches the class as the Setting of the same name in upper case
 * @param otherNames what Hadoop and other tools call it
 */
public record Format(
        String name,
        String className,
        String description,
        Layout layout,
        Set<Trait> traits,
        List<Key> options,
        List<String> otherNames) {

    /** How fields relate to a record. */
    public enum Layout {
        /** One field, {@code line}. */
        LINE,
        /** One field, {@code content}, unless {@code fields} renames and types it. */
        CONTENT,
        /** Two fields, {@code key} and {@code value}, unless {@code fields} renames and types them. */
        KEY_VALUE,
        /** Columns in order, by {@code at}, or by a header's names. */
        COLUMNS,
        /** Each field has a range of characters. */
        CHARACTERS,
        /** One field for each group of a regex. */
        GROUPS,
        /** Any fields, by name. */
        NAMED,
        /** Exactly two fields, which are standard Writables. */
        WRITABLES
    }

    /** What a format has in common with others. */
    public enum Trait {
        /** It has a {@code path}. */
        FILES,
        /** Its records are text: it has the text keys, and {@code _file} and the like. */
        TEXT,
        /** A string that it reads is null only if {@code nulls} says so. */
        PRESENT_STRINGS,
        /** It has a header unless told otherwise. */
        HEADER_BY_DEFAULT,
        /** Its keys must be written in order. */
        SORTED,
        /** It can write rows to routes. */
        ROUTES
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
