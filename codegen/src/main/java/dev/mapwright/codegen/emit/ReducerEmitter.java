package dev.mapwright.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.plan.Planner;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Comments;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.runtime.join.JoinType;
import dev.mapwright.runtime.join.ShuffledJoin;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowCursor;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.row.SortedValues;
import dev.mapwright.runtime.task.RowReducer;
import dev.mapwright.runtime.window.RowSpool;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes a job's Reducer: the shuffle's second half, the steps after it, and the outputs. */
public final class ReducerEmitter {
    static final Java SHUFFLED = Java.call("shuffled()");

    private final TaskClass task;
    private final ClassBuilder members;
    private final JobPlan.ReduceTask reduce;

    private ReducerEmitter(TaskClass task, JobPlan.ReduceTask reduce) {
        this.task = task;
        this.members = task.members;
        this.reduce = reduce;
    }

    public static TypeSpec emit(JobClasses classes, JobPlan job, JobPlan.ReduceTask reduce) {
        Origin origin = reduce.shuffle().origin();
        String step = "the " + Planner.wordFor(reduce.shuffle()) + " on line " + origin.line();
        TypeSpec.Builder type = TypeSpec.classBuilder(classes.reducer(job))
                .superclass(RowReducer.class)
                .addJavadoc(Comments.javadoc(List.of(new Descriptions(classes, job).reducer(reduce))))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addStatement("super(KEY, $S)", step)
                        .build());
        return TaskClass.build(classes, type, "reduce", Row.class, "key", (task, start) -> {
            Frame rows = new ReducerEmitter(task, reduce).receive(start);
            new SinkEmitter(task).emit(new StepEmitter(task).emit(rows, reduce.steps()), job.sinks());
        });
    }

    /** Returns the frame in which the shuffle's rows come out. */
    private Frame receive(Frame frame) {
        schema("KEY", Ordering.ascending(reduce.key()), "The fields that rows are grouped by.");
        TaskClass.defineAll(frame, Java.atom("key"), reduce.key());
        task.comment(frame, reduce.shuffle().origin());
        if (reduce.shuffle() instanceof Step.Group group) {
            return finish(frame, group);
        }
        if (reduce.shuffle() instanceof Step.Join join) {
            return join(frame, join);
        }
        Java rows = members.opened(
                RowCursor.class,
                "rows",
                SHUFFLED.invoke(
                        "rows",
                        schema(
                                "ROW",
                                reduce.row(),
                                "The other shuffled fields, by which a group's rows are ordered.")));
        if (reduce.shuffle() instanceof Step.Window window) {
            return new WindowEmitter(task, reduce, window).emit(frame, rows);
        }
        Block loop = reduce.shuffle() instanceof Step.Top top
                ? members.countingLoop(
                                frame.block(),
                                "taken",
                                taken -> Java.and(
                                        Java.compare(taken, "<", ">=", Java.number(top.count())), rows.invoke("next")))
                        .body()
                : frame.block().loop("while ($L)", rows.invoke("next"));
        Frame each = task.eachRow(frame, loop, null);
        TaskClass.defineAll(each, rows, TaskClass.fieldsOf(reduce.row()));
        return each;
    }

    private Java schema(String name, List<Ordering> columns, String javadoc) {
        return members.sharedConstant(ClassName.get(Schema.class), name, Schemas.in(members, name, columns), javadoc);
    }

    private Frame finish(Frame frame, Step.Group group) {
        Aggregation aggregation = new Aggregation(task, group.aggregates());
        group.keys().stream().filter(reduce.needed()::contains).forEach(frame::get);
        if (!group.aggregates().isEmpty()) {
            frame.block().add(SHUFFLED.invoke("merge", aggregation.states()));
        }
        int tag = 0;
        for (Aggregation.ValueStream stream : aggregation.streams()) {
            Java cursor = members.opened(
                    SortedValues.class,
                    aggregation.nameOf(stream),
                    SHUFFLED.invoke("values", Java.number(++tag), stream.schema()));
            aggregation.callsOf(stream).forEach(call -> aggregation.start(frame.block(), call));
            aggregation.replay(frame, stream, cursor, aggregation.callsOf(stream));
        }
        group.aggregates().forEach(call -> aggregation.finish(frame, call));
        return frame;
    }

    private Frame join(Frame frame, Step.Join join) {
        Java leftSchema = schema("LEFT_ROW", reduce.row(), "The other fields of the left side.");
        Java rightSchema =
                schema("RIGHT_ROW", Ordering.ascending(reduce.rightRow()), "The other fields of the right side.");
        Java pairs = members.opened(
                ShuffledJoin.class,
                "pairs",
                Java.call(
                        "new $T($L)",
                        ShuffledJoin.class,
                        Java.arguments(List.of(
                                Java.call("$T.$L", JoinType.class, join.type().name()),
                                SHUFFLED,
                                leftSchema,
                                WindowEmitter.spooling(RowSpool.class, rightSchema)))));
        frame.block().add(pairs.invoke("start"));
        Frame each = task.eachRow(frame, frame.block().loop("while ($L)", pairs.invoke("next")), null);
        if (!reduce.row().isEmpty()) {
            TaskClass.defineAll(
                    each, members.opened(Row.class, "left", pairs.invoke("left")), TaskClass.fieldsOf(reduce.row()));
        }
        if (!reduce.rightRow().isEmpty()) {
            TaskClass.defineAll(each, members.opened(Row.class, "right", pairs.invoke("right")), reduce.rightRow());
        }
        return each;
    }
}
