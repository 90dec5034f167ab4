package dev.mapwright.dsl.model;

import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.source.Range;
import java.util.List;

/** The user's own Java that a spec names, with the places to report it at if it is not there. */
public record UserCode(List<Named> jars, List<Method> functions, List<Named> inputFormats, List<Named> outputFormats) {
    /** A jar's path or a class's name. */
    public record Named(Range range, String name) {}

    /** A static method that expressions call. */
    public record Method(Range range, Signature signature) {}
}
