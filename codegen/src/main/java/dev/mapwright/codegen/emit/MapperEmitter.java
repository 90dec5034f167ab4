package dev.mapwright.codegen.emit;

import com.palantir.javapoet.TypeSpec;
import dev.mapwright.codegen.expression.Chains;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.source.Comments;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.input.InputRow;
import dev.mapwright.runtime.join.ShuffledJoin;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.shuffle.Groups;
import dev.mapwright.runtime.shuffle.Shuffle;
import dev.mapwright.runtime.task.RowMapper;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes the Mapper of one input: its steps, then the shuffle's first half or the job's outputs. */
public final class MapperEmitter {
    private static final Java ROW = Java.atom("row");

    private final JobClasses classes;
    private final JobPlan job;
    private final JobPlan.MapTask map;

    private MapperEmitter(JobClasses classes, JobPlan job, JobPlan.MapTask map) {
        this.classes = classes;
        this.job = job;
        this.map = map;
    }

    public static TypeSpec emit(JobClasses classes, JobPlan job, int index) {
        MapperEmitter emitter = new MapperEmitter(classes, job, job.maps().get(index));
        TypeSpec.Builder type = TypeSpec.classBuilder(classes.mappers(job).get(index))
                .superclass(RowMapper.class)
                .addJavadoc(Comments.javadoc(List.of(new Descriptions(classes, job).mapper(emitter.map))));
        return TaskClass.build(classes, type, "map", InputRow.class, "row", emitter::emitMap);
    }

    private void emitMap(TaskClass task, Frame start) {
        switch (map.reading()) {
            case JobPlan.Kept kept ->
                TaskClass.defineAll(start, ROW, classes.plan().fieldsOf(kept.name()));
            case JobPlan.External(Source.External source, Set<Field> _) -> {
                TaskClass.defineAll(
                        start,
                        ROW,
                        source.fields().stream().map(Source.Declared::field).toList());
                for (Field field : source.metadata()) {
                    start.defineLazily(
                            field,
                            frame -> frame.hold(
                                    Value.of(
                                            field.type(),
                                            ROW.invoke(field.name().substring(1))),
                                    field.name()));
                }
            }
        }
        Frame frame = new StepEmitter(task).emit(start, map.steps());
        JobPlan.ReduceTask reduce = job.reduce();
        if (reduce == null) {
            new SinkEmitter(task).emit(frame, job.sinks());
            return;
        }
        task.comment(frame, reduce.shuffle().origin());
        Java shuffle = task.members.opened(Shuffle.class, "shuffle", Java.call("shuffle($L)", constant("KEY")));
        if (reduce.shuffle() instanceof Step.Group group) {
            combine(task, frame, shuffle, group);
        } else {
            send(task, frame, shuffle, reduce);
        }
    }

    private Java constant(String name) {
        return Java.call("$T.$L", classes.reducer(job), name);
    }

    private static void putKey(Frame frame, Java shuffle, List<Value> key) {
        if (!key.isEmpty()) {
            Chains.putAll(frame, shuffle.invoke("key"), key);
        }
    }

    private void combine(TaskClass task, Frame frame, Java shuffle, Step.Group group) {
        Aggregation aggregation = new Aggregation(task, group.aggregates());
        List<Value> key = TaskClass.values(frame, group.keys());
        Map<Expr, Value> values = aggregation.evaluate(frame);
        Java groups = task.members.opened(
                Groups.class,
                "groups",
                group.aggregates().isEmpty()
                        ? shuffle.invoke("distinct")
                        : shuffle.invoke("combining", aggregation.states()));
        putKey(frame, shuffle, key);
        if (aggregation.states().length == 0) {
            frame.block().add(groups.invoke("find"));
        } else {
            aggregation.add(frame, frame.local(Type.INT, "group", groups.invoke("find")), values);
        }
        int tag = 0;
        for (Aggregation.ValueStream stream : aggregation.streams()) {
            Java sink = task.members.opened(
                    RowSink.class,
                    aggregation.nameOf(stream),
                    shuffle.invoke("tallying", Java.number(++tag), stream.schema()));
            Aggregation.write(frame, stream, sink, values);
        }
    }

    private void send(TaskClass task, Frame frame, Java shuffle, JobPlan.ReduceTask reduce) {
        List<Value> key = TaskClass.values(frame, reduce.key());
        List<Value> row =
                TaskClass.values(frame, map.isRightSide() ? reduce.rightRow() : TaskClass.fieldsOf(reduce.row()));
        if (reduce.shuffle() instanceof Step.Partition partition && partition.isNumbered()) {
            task.blame(frame, partition.origin(), null);
            Value number = key.getFirst();
            key = List.of(Value.of(
                    Type.INT,
                    Java.callStatic(
                            Shuffle.class,
                            "partNumber",
                            number.present(),
                            number.orFiller(),
                            Java.number(partition.count().orElseThrow()))));
        }
        String side = map.isRightSide() ? "RIGHT" : "LEFT";
        Java sink = task.members.opened(
                RowSink.class,
                "shuffled",
                switch (reduce.shuffle()) {
                    case Step.Join _ ->
                        shuffle.invoke(
                                "sending", Java.call("$T.$L", ShuffledJoin.class, side), constant(side + "_ROW"));
                    case Step.Top top -> shuffle.invoke("sendingFirst", Java.number(top.count()), constant("ROW"));
                    default -> shuffle.invoke("sending", constant("ROW"));
                });
        putKey(frame, shuffle, key);
        TaskClass.write(frame, sink, row);
    }
}
