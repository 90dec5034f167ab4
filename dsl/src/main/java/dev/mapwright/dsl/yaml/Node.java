package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.source.Range;
import java.util.List;

/** A part of a YAML document. */
public sealed interface Node permits Scalar, Mapping, Node.Sequence, Node.Invalid {
    Range range();

    /** A list; {@code isFlow} when it is written in brackets. */
    record Sequence(Range range, List<Node> items, boolean isFlow) implements Node {}

    /** Stands in for something that has been reported, so that it causes no further finding. */
    record Invalid(Range range) implements Node {}

    /** A list's items, or else this node alone. */
    default List<Node> items() {
        return List.of(this);
    }
}
