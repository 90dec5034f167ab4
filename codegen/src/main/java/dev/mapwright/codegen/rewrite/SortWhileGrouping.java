package dev.mapwright.codegen.rewrite;

import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Step;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Leaves out a sort by the keys of the group before it, whose reducers then get ranges of keys instead of hashes. */
final class SortWhileGrouping implements Rewrite {
    @Override
    public Optional<List<Step>> apply(Step first, List<Step> between, Step second) {
        if (!(first instanceof Step.Group group)
                || !(second instanceof Step.Sort sort)
                || !Rewrite.keepRowsUnique(between)) {
            return Optional.empty();
        }
        List<Field> leading = sort.order().stream()
                .limit(group.keys().size())
                .filter(key -> !key.isDescending())
                .map(Ordering::field)
                .toList();
        if (!Set.copyOf(leading).equals(Set.copyOf(group.keys()))) {
            return Optional.empty();
        }
        Origin origin = new Origin(
                group.origin().line(),
                group.origin().text() + "; line " + sort.origin().line() + ": "
                        + sort.origin().text());
        return Optional.of(Rewrite.concat(
                List.of(new Step.Group(origin, leading, group.aggregates(), !leading.isEmpty())), between));
    }
}
