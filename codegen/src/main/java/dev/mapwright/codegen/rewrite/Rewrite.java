package dev.mapwright.codegen.rewrite;

import dev.mapwright.dsl.model.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes one shuffle of two that follow each other, where it can. */
public interface Rewrite {
    /**
     * What stands in for both, or nothing if this rewrite does not apply.
     *
     * @param between the steps between them, none of which shuffles
     */
    Optional<List<Step>> apply(Step first, List<Step> between, Step second);

    /** Applies every rewrite until none applies. */
    static List<Step> applyAll(List<Step> steps) {
        return applyAll(
                steps,
                List.of(
                        new DropOverriddenOrder(),
                        new DropRepeatedDistinct(),
                        new SortWhileGrouping(),
                        new MergeWindows()));
    }

    static List<Step> applyAll(List<Step> steps, List<Rewrite> rewrites) {
        List<Step> done = new ArrayList<>();
        Deque<Step> pending = new ArrayDeque<>(steps);
        while (!pending.isEmpty()) {
            Step step = pending.pop();
            int previous = done.size() - 1;
            while (step.isShuffle() && previous >= 0 && !done.get(previous).isShuffle()) {
                previous--;
            }
            List<Step> tail = done.subList(step.isShuffle() && previous >= 0 ? previous : done.size(), done.size());
            Optional<List<Step>> replacement = rewrites.stream()
                    .filter(_ -> !tail.isEmpty())
                    .flatMap(rewrite ->
                            rewrite.apply(tail.getFirst(), List.copyOf(tail.subList(1, tail.size())), step).stream())
                    .findFirst();
            if (replacement.isPresent()) {
                tail.clear();
                replacement.get().reversed().forEach(pending::push);
            } else {
                done.add(step);
            }
        }
        return done;
    }

    /** Whether steps give at most one row for each that they get. */
    static boolean keepRowsUnique(List<Step> steps) {
        return steps.stream().noneMatch(step -> step instanceof Step.Explode || step instanceof Step.Join);
    }

    static List<Step> concat(List<Step> first, List<Step> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
