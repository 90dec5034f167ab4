package dev.mapwright.codegen.emit;

import com.palantir.javapoet.TypeName;
import dev.mapwright.codegen.expression.Chains;
import dev.mapwright.codegen.expression.Expressions;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.Lists;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.StageRows;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.join.JoinType;
import dev.mapwright.runtime.join.MapJoin;
import dev.mapwright.runtime.output.OutputWriter;
import dev.mapwright.runtime.task.SpecCounter;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.ArrayList;
import java.util.List;

/** Writes the steps that see one row at a time, in a Mapper or a Reducer alike. */
final class StepEmitter {
    private final TaskClass task;
    private final ClassBuilder members;

    StepEmitter(TaskClass task) {
        this.task = task;
        this.members = task.members;
    }

    /** Writes steps, and returns the frame in which their rows come out. */
    Frame emit(Frame start, List<Step> steps) {
        Frame frame = start;
        for (Step step : steps) {
            if (step instanceof Step.Assign(Origin _, Field field, Expr.Read(Field original))) {
                frame.alias(field, original);
                continue;
            }
            task.comment(frame, step.origin());
            switch (step) {
                case Step.Assign assign -> assign(frame, assign);
                case Step.Filter filter -> frame.require(task.condition(frame, filter.origin(), filter.condition()));
                case Step.Check check -> check(frame, check);
                case Step.Counter counter -> count(frame, counter);
                case Step.Show show -> show(frame, show);
                case Step.Explode explode -> frame = explode(frame, explode);
                case Step.Join join -> frame = join(frame, join);
                case Step.Shuffle shuffle -> throw new IllegalStateException("a shuffle within a task: " + shuffle);
            }
        }
        return frame;
    }

    void assign(Frame frame, Step.Assign assign) {
        frame.define(
                assign.field(),
                task.prepare(
                                frame,
                                assign.origin(),
                                List.of(assign.value()),
                                assign.field().name(),
                                true)
                        .held(assign.value()));
    }

    private void show(Frame frame, Step.Show show) {
        Java output = members.once(
                "shown rows",
                () -> members.opened(
                        OutputWriter.class,
                        "shown rows",
                        TaskClass.TASK.invoke("output", Java.string(Step.Show.OUTPUT))));
        Expressions expressions = task.prepare(frame, show.origin(), show.values(), "shown", false);
        TaskClass.write(
                frame, output, show.values().stream().map(expressions::held).toList());
    }

    private void check(Frame frame, Step.Check check) {
        Java fails = task.condition(frame, check.origin(), check.condition()).negated();
        Frame failed = frame.in(frame.block().open("if ($L)", fails));
        task.blame(failed, check.origin(), null);
        String written = check.written().replaceAll("\\s+", " ");
        failed.block()
                .add(
                        "throw new $T($S)",
                        BadRecordException.class,
                        "the check `" + written.replaceFirst("(?<=^.{200}).+", "...") + "` does not hold");
    }

    private void count(Frame frame, Step.Counter counter) {
        Frame counted = frame.in(frame.block().when(task.condition(frame, counter.origin(), counter.condition())));
        if (counter.name().getFirst() instanceof Expr.Literal(Type _, String name)
                && name != null
                && counter.name().size() == 1) {
            Java named = TaskClass.TASK.invoke("counter", Java.callStatic(Utf8.class, "of", Java.string(name)));
            counted.block()
                    .add(members.once(
                                    "counter " + name,
                                    () -> members.opened(SpecCounter.class, name + " counter", named))
                            .invoke("increment"));
            return;
        }
        Expr name = new Expr.Concat(
                counter.name().stream()
                        .map(part -> !part.isNullable()
                                ? part
                                : new Expr.Coalesce(
                                        List.of(
                                                new Expr.Concat(List.of(part), false),
                                                new Expr.Literal(Type.STRING, "null")),
                                        Type.STRING))
                        .toList(),
                false);
        Value text = task.prepare(counted, counter.origin(), List.of(name), "counter name", false)
                .value(name);
        counted.block().add(task.task().invoke("counter", text.code()).invoke("increment"));
    }

    private Frame explode(Frame frame, Step.Explode explode) {
        Field element = explode.element();
        Expressions expressions = task.prepare(frame, explode.origin(), List.of(explode.list()), element.name(), true);
        Value list = expressions.value(explode.list());
        frame.block().skipIf(list.present().negated());
        Value present =
                list.isAlwaysNull() ? Value.of(list.type(), members.field(ValueList.class, "no elements")) : list;
        Lists.Loop loop = new Lists(expressions).loop(present, element.isNullable());
        Frame each = task.eachRow(frame, loop.body(), null);
        each.defineLazily(element, reader -> reader.hold(loop.element(), element.name()));
        return each;
    }

    private Frame join(Frame frame, Step.Join join) {
        StageRows right = join.right();
        List<Field> columns = task.classes.plan().fieldsOf(right.stage());
        List<Java> arguments = new ArrayList<>(List.of(
                TaskClass.TASK,
                Java.call("$T.$L", JoinType.class, join.type().name()),
                Java.string(right.stage()),
                Java.call("$T.$L()", task.classes.driver(), task.classes.schemaMethod(right.stage()))));
        join.keys()
                .forEach(key -> key.right()
                        .forEachField(ours -> arguments.add(members.constant(
                                TypeName.INT,
                                right.stage() + " " + ours.name(),
                                Java.number(columns.indexOf(right.fields().get(ours)))))));
        Java table = members.opened(
                MapJoin.class, right.stage(), Java.call("new $T($L)", MapJoin.class, Java.arguments(arguments)));

        List<Expr> keys = join.keys().stream().map(Step.JoinKey::left).toList();
        Expressions expressions = task.prepare(frame, join.origin(), keys, "join key", false);
        Chains.putAll(
                frame, table.invoke("key"), keys.stream().map(expressions::held).toList());
        if (join.type() == Step.JoinType.SEMI || join.type() == Step.JoinType.ANTI) {
            frame.block()
                    .skipIf(
                            join.type() == Step.JoinType.SEMI
                                    ? table.invoke("find").negated()
                                    : table.invoke("find"));
            return frame;
        }
        frame.block().add(table.invoke("find"));
        Frame each = task.eachRow(frame, frame.block().loop("while ($L)", table.invoke("next")), null);
        right.fields().forEach((ours, theirs) -> each.defineInRow(ours, table, columns.indexOf(theirs)));
        return each;
    }
}
