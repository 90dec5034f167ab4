package dev.mapwright.codegen.rewrite;

import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Step;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Computes two windows over the same groups in one reducer, when one order of the rows serves both. */
final class MergeWindows implements Rewrite {
    @Override
    public Optional<List<Step>> apply(Step first, List<Step> between, Step second) {
        if (!between.isEmpty()
                || !(first instanceof Step.Window earlier)
                || !(second instanceof Step.Window later)
                || !earlier.per().equals(later.per())) {
            return Optional.empty();
        }
        List<Step.WindowEntry> entries = Stream.concat(earlier.entries().stream(), later.entries().stream())
                .toList();
        return sharedOrder(earlier, later)
                .map(order -> List.of(new Step.Window(earlier.origin(), earlier.per(), order, entries)));
    }

    private static Optional<List<Ordering>> sharedOrder(Step.Window earlier, Step.Window later) {
        if (later.order().isEmpty()) {
            return Optional.of(earlier.order());
        }
        // The later order also breaks ties by the earlier window's fields. That changes nothing if they come last and
        // follow from the fields before them, or only grow from row to row.
        Set<Field> made =
                earlier.entries().stream().map(entry -> entry.assign().field()).collect(Collectors.toSet());
        List<Ordering> order = later.order().stream()
                .takeWhile(key -> !made.contains(key.field()))
                .toList();
        boolean madeComeLast = later.order().stream()
                .skip(order.size())
                .allMatch(key -> made.contains(key.field()) && !key.isDescending());
        boolean ranksByMade = later.entries().stream()
                .flatMap(entry -> entry.ranked().stream())
                .anyMatch(key -> made.contains(key.field()));
        boolean isSameOrder = earlier.order().isEmpty()
                ? readsOnly(earlier, order)
                : earlier.order().equals(order) && onlyCounts(earlier);
        return madeComeLast && !ranksByMade && isSameOrder ? Optional.of(order) : Optional.empty();
    }

    private static boolean readsOnly(Step.Window window, List<Ordering> order) {
        Set<Field> known = new HashSet<>(window.per());
        order.forEach(key -> known.add(key.field()));
        Set<Field> read = new HashSet<>();
        for (Step.WindowEntry entry : window.entries()) {
            entry.calls().forEach(call -> known.add(call.result()));
            known.add(entry.assign().field());
            entry.assign().value().forEachField(read::add);
        }
        return known.containsAll(read);
    }

    private static boolean onlyCounts(Step.Window window) {
        Set<AggregateFunction> counting = EnumSet.of(
                AggregateFunction.ROW_NUMBER,
                AggregateFunction.RANK,
                AggregateFunction.DENSE_RANK,
                AggregateFunction.COUNT);
        return window.entries().stream()
                .allMatch(entry -> entry.assign().value() instanceof Expr.Read
                        && entry.calls().size() == 1
                        && counting.contains(entry.calls().getFirst().function()));
    }
}
