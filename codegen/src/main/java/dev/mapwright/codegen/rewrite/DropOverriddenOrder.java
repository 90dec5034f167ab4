package dev.mapwright.codegen.rewrite;

import dev.mapwright.dsl.model.Step;
import java.util.List;
import java.util.Optional;

/** Leaves out a sort or a partition by hash that a later shuffle would undo. */
final class DropOverriddenOrder implements Rewrite {
    @Override
    public Optional<List<Step>> apply(Step first, List<Step> between, Step second) {
        // A numbered partition stays, because a number out of range makes a bad record.
        boolean onlyArranges =
                first instanceof Step.Sort || (first instanceof Step.Partition partition && !partition.isNumbered());
        return onlyArranges ? Optional.of(Rewrite.concat(between, List.of(second))) : Optional.empty();
    }
}
