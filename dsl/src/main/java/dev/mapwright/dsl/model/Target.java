package dev.mapwright.dsl.model;

import dev.mapwright.dsl.language.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An output of a stage.
 *
 * @param name unique in the spec
 * @param takesArguments whether the command line's output replaces its path
 */
public record Target(
        Origin origin,
        String name,
        Format format,
        @Nullable String path,
        boolean overwrites,
        List<Option> options,
        List<Field> fields,
        Expr condition,
        List<Route> routes,
        boolean takesArguments) {
    /** A rule that chooses a file. The path's parts are literals and values. */
    public record Route(Origin origin, Expr condition, List<Expr> path) {}
}
