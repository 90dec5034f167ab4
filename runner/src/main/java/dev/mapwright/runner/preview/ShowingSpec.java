package dev.mapwright.runner.preview;

import dev.mapwright.dsl.language.OutputFormats;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.FieldType;
import java.util.ArrayList;
import java.util.List;

/**
 * A spec that writes nothing, skips bad records, runs one round, and shows its rows after each step. What it shows has a
 * view's index, and then a list of texts.
 */
record ShowingSpec(Spec spec, List<View> views) {
    static final Schema SHOWN =
            Schema.of(Column.of("view", FieldType.INT), Column.of("values", FieldType.list(FieldType.STRING)));

    /** Stands for a value that cannot be read, in a field that no step has used so far. */
    static final String UNREADABLE = "(unreadable)";

    private static final String MAX_BAD_RECORDS = "50000";

    /** One place in the spec at which rows are shown. */
    record View(Stage stage, Stage.Snapshot snapshot) {}

    static ShowingSpec of(Spec spec) {
        List<View> views = new ArrayList<>();
        List<Stage> stages = new ArrayList<>();
        for (Stage stage : spec.stages()) {
            stages.add(showing(stage, views));
        }
        return new ShowingSpec(
                new Spec(
                        spec.fileName(),
                        spec.name() + "-preview",
                        spec.description(),
                        spec.javaPackage(),
                        spec.parameters(),
                        spec.hadoop(),
                        new Spec.BadRecords(spec.badRecords().line(), MAX_BAD_RECORDS, null),
                        spec.userCode(),
                        stages,
                        List.of()),
                views);
    }

    private static Stage showing(Stage stage, List<View> views) {
        List<Step> steps = new ArrayList<>();
        int done = 0;
        for (Stage.Snapshot snapshot : stage.snapshots()) {
            steps.addAll(stage.steps().subList(done, snapshot.steps()));
            done = snapshot.steps();
            List<Expr> texts =
                    snapshot.fields().stream().map(ShowingSpec::asText).toList();
            steps.add(new Step.Show(
                    snapshot.origin(),
                    List.of(
                            new Expr.Literal(Type.INT, String.valueOf(views.size())),
                            new Expr.ListOf(texts, Type.list(Type.STRING)))));
            views.add(new View(stage, snapshot));
        }
        steps.addAll(stage.steps().subList(done, stage.steps().size()));
        Stage.Repeat repeat = stage.repeat();
        return new Stage(
                stage.name(),
                stage.isTopLevel(),
                stage.sources(),
                steps,
                stage.snapshots(),
                stage.fields(),
                stage.reducers(),
                stage.targets().stream().map(ShowingSpec::discarded).toList(),
                repeat == null
                        ? null
                        : new Stage.Repeat(
                                repeat.origin(),
                                1,
                                repeat.carried(),
                                repeat.start(),
                                repeat.fromStart(),
                                repeat.fromRound(),
                                List.of(),
                                null));
    }

    /** It still reads its fields, and so meets the bad records that a run would. */
    private static Target discarded(Target target) {
        return new Target(
                target.origin(),
                target.name(),
                OutputFormats.named("discard"),
                null,
                false,
                List.of(),
                target.fields(),
                target.condition(),
                List.of(),
                false);
    }

    private static Expr asText(Field field) {
        return or(new Expr.Try(or(new Expr.Concat(List.of(field.read()), false), "null")), UNREADABLE);
    }

    private static Expr or(Expr text, String otherwise) {
        return new Expr.Coalesce(List.of(text, new Expr.Literal(Type.STRING, otherwise)), Type.STRING);
    }
}
