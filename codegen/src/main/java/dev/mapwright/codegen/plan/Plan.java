package dev.mapwright.codegen.plan;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Step;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A spec as Hadoop jobs, in the order that they run.
 *
 * @param data the fields of the rows that jobs leave for each other, by the name that they are kept under
 * @param fieldsAfter for each step within a task, the fields that are still needed after it
 */
public record Plan(
        Spec spec,
        List<JobPlan> jobs,
        List<Rounds> rounds,
        Map<String, List<Field>> data,
        Function<Step, List<Field>> fieldsAfter) {
    /** Jobs that repeat, by their names. The {@code until} job runs after each round. */
    public record Rounds(
            Origin origin,
            String stage,
            int max,
            List<String> jobs,
            @Nullable String until) {}

    public List<Field> fieldsOf(String kept) {
        return requireNonNull(data.get(kept));
    }
}
