package dev.mapwright.codegen.rewrite;

import dev.mapwright.dsl.model.Step;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Leaves out a distinct whose fields start with the keys of the group before it: its rows are distinct and in order. */
final class DropRepeatedDistinct implements Rewrite {
    @Override
    public Optional<List<Step>> apply(Step first, List<Step> between, Step second) {
        boolean isSatisfied = first instanceof Step.Group group
                && !group.keys().isEmpty()
                && Rewrite.keepRowsUnique(between)
                && second instanceof Step.Group distinct
                && distinct.aggregates().isEmpty()
                && Collections.indexOfSubList(distinct.keys(), group.keys()) == 0;
        return isSatisfied ? Optional.of(Rewrite.concat(List.of(first), between)) : Optional.empty();
    }
}
