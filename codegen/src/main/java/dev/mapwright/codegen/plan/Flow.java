package dev.mapwright.codegen.plan;

import dev.mapwright.codegen.rewrite.Rewrite;
import dev.mapwright.dsl.model.Step;
import java.util.List;
import java.util.OptionalInt;

/** Rows on their way: one or more branches that are read as one, each of which can still take more steps. */
record Flow(List<Branch> branches) {
    /** A task that has not been given its end yet. */
    sealed interface Branch {
        Branch then(List<Step> more);
    }

    /** Steps in a mapper. */
    record InMapper(JobPlan.MapTask task) implements Branch {
        @Override
        public Branch then(List<Step> more) {
            return new InMapper(
                    new JobPlan.MapTask(task.name(), task.reading(), Rewrite.concat(task.steps(), more), false));
        }
    }

    /** Steps in the reducer of a job. */
    record InReducer(String job, List<JobPlan.MapTask> maps, Step shuffle, OptionalInt reducers, List<Step> steps)
            implements Branch {
        @Override
        public Branch then(List<Step> more) {
            return new InReducer(job, maps, shuffle, reducers, Rewrite.concat(steps, more));
        }

        JobPlan end(JobPlan.Sinks sinks) {
            return new JobPlan(
                    job,
                    maps,
                    new JobPlan.ReduceTask(shuffle, reducers, List.of(), List.of(), List.of(), steps),
                    sinks);
        }
    }

    static Flow reading(String name, JobPlan.Reading reading) {
        return new Flow(List.of(new InMapper(new JobPlan.MapTask(name, reading, List.of(), false))));
    }

    Flow then(List<Step> steps) {
        return new Flow(branches.stream().map(branch -> branch.then(steps)).toList());
    }
}
