package dev.mapwright.codegen.emit;

import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.runtime.window.RowSpool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.stream.Stream;

/**
 * Writes a window as passes over a group's rows. What looks only back is computed as the rows go by. What needs the
 * whole group, or a row ahead, is fed in one pass and read in the next, with the rows spooled in between.
 */
final class WindowEmitter {
    private final TaskClass task;
    private final JobPlan.ReduceTask reduce;
    private final Step.Window window;
    /** The pass in which each computed field becomes known. */
    private final Map<Field, Integer> passes = new HashMap<>();

    WindowEmitter(TaskClass task, JobPlan.ReduceTask reduce, Step.Window window) {
        this.task = task;
        this.reduce = reduce;
        this.window = window;
        for (Step.WindowEntry entry : window.entries()) {
            entry.calls()
                    .forEach(call -> passes.put(
                            call.result(), passOf(call.inputs()) + (WindowCall.needsNextPass(call, entry) ? 1 : 0)));
            passes.put(entry.assign().field(), passOf(List.of(entry.assign().value())));
        }
    }

    /** Code that makes something which spills to disk past its share of memory, and is closed with the task. */
    static Java spooling(Class<?> type, Java... arguments) {
        List<Java> all = Stream.concat(Stream.of(arguments), Stream.of(TaskClass.TASK.invoke("spoolBytes")))
                .toList();
        return TaskClass.TASK.invoke("closing", Java.call("new $T($L)", type, Java.arguments(all)));
    }

    private int passOf(List<Expr> values) {
        return fieldsOf(values).stream().mapToInt(this::passOf).max().orElse(0);
    }

    private int passOf(Field field) {
        return passes.getOrDefault(field, 0);
    }

    private static List<Field> fieldsOf(List<Expr> values) {
        List<Field> fields = new ArrayList<>();
        values.forEach(value -> value.forEachField(fields::add));
        return fields;
    }

    /** Returns the frame in which the last pass's rows come out. */
    Frame emit(Frame group, Java shuffledRows) {
        int lastPass = passes.values().stream().max(Integer::compare).orElse(0);
        Java rows = shuffledRows;
        List<Field> columns = TaskClass.fieldsOf(reduce.row());
        List<WindowCall> fed = List.of();
        for (int pass = 0; ; pass++) {
            Frame before = group;
            fed.forEach(call -> call.endGroup(before));
            List<WindowCall> calls = callsReading(pass);
            calls.forEach(call -> call.startGroup(group.block()));
            List<Field> carried = carriedAfter(pass);
            Java spool = pass == lastPass
                    ? rows
                    : task.members.opened(
                            RowSpool.class,
                            "spooled rows",
                            spooling(RowSpool.class, Schemas.in(task.members, "spooled", Ordering.ascending(carried))));
            if (pass < lastPass) {
                group.block().add(spool.invoke("clear"));
            }
            Frame each =
                    task.eachRow(group, group.block().loop("while ($L)", rows.invoke("next")), pass == 0 ? null : rows);
            TaskClass.defineAll(each, rows, columns);
            fed.forEach(call -> call.advance(each));
            fed.forEach(call -> call.define(each));
            compute(each, pass, calls);
            if (pass == lastPass) {
                return each;
            }
            fed = calls.stream().filter(WindowCall::needsNextPass).toList();
            each.block().comment("The rest needs later rows, so this one waits for the next pass.", 0);
            List<Map<Expr, Value>> inputs =
                    fed.stream().map(call -> call.evaluate(each)).toList();
            for (int index = 0; index < fed.size(); index++) {
                fed.get(index).feed(each, inputs.get(index));
            }
            TaskClass.write(each, spool, TaskClass.values(each, carried));
            group.block().add(spool.invoke("rewind"));
            rows = spool;
            columns = carried;
        }
    }

    /** The calls whose arguments become known in a pass. */
    private List<WindowCall> callsReading(int pass) {
        return window.entries().stream()
                .flatMap(entry -> entry.calls().stream()
                        .filter(call -> passOf(call.inputs()) == pass)
                        .map(call -> WindowCall.of(task, call, entry)))
                .toList();
    }

    private void compute(Frame each, int pass, List<WindowCall> calls) {
        for (Step.WindowEntry entry : window.entries()) {
            List<WindowCall> running = calls.stream()
                    .filter(call -> entry.calls().contains(call.call()) && !call.needsNextPass())
                    .toList();
            Step.Assign assign = entry.assign();
            boolean isAssigned = passOf(assign.field()) == pass;
            if (isAssigned || !running.isEmpty()) {
                task.comment(each, assign.origin());
            }
            for (WindowCall call : running) {
                call.feed(each, call.evaluate(each));
                call.define(each);
            }
            if (isAssigned) {
                new StepEmitter(task).assign(each, assign);
            }
        }
    }

    /** The fields that are known by the end of a pass and needed after it. The key is always at hand. */
    private List<Field> carriedAfter(int pass) {
        SequencedSet<Field> needed = new LinkedHashSet<>();
        for (Step.WindowEntry entry : window.entries()) {
            entry.calls().stream()
                    .filter(call -> passOf(call.inputs()) > pass)
                    .forEach(call -> needed.addAll(fieldsOf(call.inputs())));
            if (passOf(entry.assign().field()) > pass) {
                needed.addAll(fieldsOf(List.of(entry.assign().value())));
            }
        }
        needed.addAll(reduce.needed());
        return needed.stream()
                .filter(field -> passOf(field) <= pass && !window.per().contains(field))
                .toList();
    }
}
