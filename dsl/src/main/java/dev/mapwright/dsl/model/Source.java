package dev.mapwright.dsl.model;

import dev.mapwright.dsl.language.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a stage's rows come from. All of a stage's sources give the same fields. */
public sealed interface Source permits Source.External, StageRows {
    Origin origin();

    /**
     * Files or a database.
     *
     * @param metadata the fields {@code _file}, {@code _path}, {@code _offset} and {@code _record}, where there are any
     * @param takesArguments whether the command line's inputs replace its paths
     */
    record External(
            Origin origin,
            Format format,
            List<String> paths,
            List<Option> options,
            Split split,
            List<Declared> fields,
            List<Field> metadata,
            boolean takesArguments)
            implements Source {}

    /**
     * A field of an input, and how to find and read it.
     *
     * @param first its column or first character, or 0
     */
    record Declared(
            Field field,
            int line,
            @Nullable String from,
            int first,
            int last,
            @Nullable String pattern,
            List<String> nulls) {}

    /** How an input is cut into map tasks; a number that is not given is 0. */
    record Split(int line, long bytes, boolean combines, long lines, boolean isPerFile) {
        public static final Split AUTOMATIC = new Split(0, 0, false, 0, false);
    }
}
