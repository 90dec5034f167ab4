package dev.mapwright.dsl.language;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions that the checker itself knows, because they evaluate lazily, see nulls or take any type. */
public enum SpecialForm {
    IF("if(condition, a, b)", 3, 3, "`a` if the condition is true, else `b`."),
    COALESCE("coalesce(x, ...)", 1, Integer.MAX_VALUE, "The first argument that is not null."),
    NULLIF("nullif(a, b)", 2, 2, "Null if `a` equals `b`, else `a`."),
    GREATEST("greatest(x, ...)", 1, 100, "The greatest argument that is not null."),
    LEAST("least(x, ...)", 1, 100, "The least argument that is not null."),
    TRY("try(x)", 1, 1, "`x`, or null where it would make a bad record."),
    CONCAT(
            "concat(x, ...)",
            1,
            Integer.MAX_VALUE,
            "The arguments as text, one after another. Unlike `||`, it passes over nulls.");

    private final String usage;
    private final int fewest;
    private final int most;
    private final String description;

    SpecialForm(String usage, int fewest, int most, String description) {
        this.usage = usage;
        this.fewest = fewest;
        this.most = most;
        this.description = description;
    }

    public static Optional<SpecialForm> named(String name) {
        return Stream.of(values()).filter(form -> form.id().equals(name)).findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String usage() {
        return usage;
    }

    public String description() {
        return description;
    }

    public boolean takes(int arguments) {
        return arguments >= fewest && arguments <= most;
    }
}
