package dev.mapwright.dsl.model;

import java.util.List;

/** A format's own key, with its checked value. */
public record Option(String key, Value value) {
    /** A value of the kind that the key's shape gives. */
    public sealed interface Value {}

    /** A text; {@code isTemplate} if it holds {@code ${NAME}}. */
    public record Text(String text, boolean isTemplate) implements Value {}

    /** A list of texts. */
    public record Texts(List<String> texts) implements Value {}

    /** True or false. */
    public record Flag(boolean isSet) implements Value {}

    /** A whole number. */
    public record Whole(long number) implements Value {}
}
