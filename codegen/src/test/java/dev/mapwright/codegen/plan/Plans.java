package dev.mapwright.codegen.plan;

import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Step;
import java.util.List;
import java.util.TreeSet;

/** Specs as steps and plans in a few words, for before-and-after tests. */
public final class Plans {
    private Plans() {}

    public static Spec spec(String text) {
        LoadedSpec loaded = new SpecLoader(new RuntimeCatalog())
                .load(
                        "job.yaml",
                        text.replace("INPUT", "{path: in, format: delimited, fields: {a: string, b: int, c: int}}"));
        return loaded.spec()
                .orElseThrow(() -> new AssertionError(
                        loaded.diagnostics().stream().map(Diagnostic::render).collect(joining())));
    }

    /** The steps of a {@code reduce} over fields a, b and c. */
    public static List<Step> steps(String reduce) {
        return spec("input: INPUT\noutput: {path: out}\nreduce: " + reduce)
                .stages()
                .getFirst()
                .steps();
    }

    public static String words(List<Step> steps) {
        return steps.stream()
                .filter(step -> !(step instanceof Step.Assign))
                .map(Planner::wordFor)
                .collect(joining(" "));
    }

    /** Each job as its name, what its mappers read, what it shuffles and where its rows go. */
    static List<String> jobs(String spec) {
        Plan plan = Planner.plan(spec(spec));
        return plan.jobs().stream()
                .map(job -> job.name() + ": "
                        + job.maps().stream()
                                .map(map -> switch (map.reading()) {
                                    case JobPlan.External external ->
                                        "files"
                                                + new TreeSet<>(external.used().stream()
                                                        .map(Field::name)
                                                        .toList());
                                    case JobPlan.Kept kept -> kept.name();
                                })
                                .collect(joining(" + "))
                        + (job.reduce() == null
                                ? ""
                                : " > " + Planner.wordFor(job.reduce().shuffle())
                                        + job.reduce().key() + job.reduce().row())
                        + job.sinks().targets().stream()
                                .map(target -> " > " + target.path())
                                .collect(joining())
                        + (job.sinks().keptAs() == null
                                ? ""
                                : " > kept" + plan.fieldsOf(job.sinks().keptAs())))
                .toList();
    }
}
