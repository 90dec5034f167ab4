package dev.mapwright.codegen.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.expression.Expressions;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.window.GroupValues;
import dev.mapwright.runtime.window.Lag;
import dev.mapwright.runtime.window.Lead;
import dev.mapwright.runtime.window.Rank;
import dev.mapwright.runtime.window.RunningValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The code of one window function, at each point of a pass where it has any. */
abstract sealed class WindowCall {
    final TaskClass task;
    final Field result;

    private final GroupCall call;
    private final boolean needsNextPass;

    private WindowCall(TaskClass task, GroupCall call, Step.WindowEntry entry) {
        this.task = task;
        this.call = call;
        this.result = call.result();
        this.needsNextPass = needsNextPass(call, entry);
    }

    static WindowCall of(TaskClass task, GroupCall call, Step.WindowEntry entry) {
        return switch (call.function()) {
            case RANK, DENSE_RANK -> new Ranking(task, call, entry);
            case LAG, LEAD -> new Neighbour(task, call, entry);
            default -> new Aggregating(task, call, entry);
        };
    }

    static boolean needsNextPass(GroupCall call, Step.WindowEntry entry) {
        return call.function() == AggregateFunction.LEAD
                || (!call.function().isPositional() && entry.ranked().isEmpty());
    }

    final GroupCall call() {
        return call;
    }

    final boolean needsNextPass() {
        return needsNextPass;
    }

    abstract void startGroup(Block block);

    /** Evaluates what {@link #feed} needs of a row. Only this can fail. */
    Map<Expr, Value> evaluate(Frame row) {
        Expressions expressions = task.prepare(row, call.origin(), call.inputs(), result.name() + " input", false);
        return call.inputs().stream().collect(Collectors.toMap(input -> input, expressions::held));
    }

    abstract void feed(Frame row, Map<Expr, Value> inputs);

    /** Between the pass that fed it and the next. */
    void endGroup(Frame group) {}

    /** At the start of each row of the next pass. */
    void advance(Frame row) {}

    /** Defines the result for a row. */
    abstract void define(Frame row);

    private static final class Ranking extends WindowCall {
        private final List<Field> order;
        private final Java rank;

        Ranking(TaskClass task, GroupCall call, Step.WindowEntry entry) {
            super(task, call, entry);
            order = TaskClass.fieldsOf(entry.ranked());
            rank = task.members.field(
                    ClassName.get(Rank.class),
                    result.name() + " state",
                    Java.call("new $T($L)", Rank.class, Schemas.ofFields(order)));
        }

        @Override
        void startGroup(Block block) {
            block.add(rank.invoke("clear"));
        }

        @Override
        void feed(Frame row, Map<Expr, Value> inputs) {
            TaskClass.write(row, rank, TaskClass.values(row, order));
        }

        @Override
        void define(Frame row) {
            row.define(
                    result,
                    row.hold(
                            Value.of(
                                    Type.LONG,
                                    rank.invoke(call().function() == AggregateFunction.RANK ? "rank" : "denseRank")),
                            result.name()));
        }
    }

    private static final class Neighbour extends WindowCall {
        private final Java values;

        Neighbour(TaskClass task, GroupCall call, Step.WindowEntry entry) {
            super(task, call, entry);
            Java distance = Java.number(call.constant().longValue());
            Java schema = Schemas.ofFields(List.of(result));
            String name = result.name() + " values";
            values = needsNextPass()
                    ? task.members.opened(Lead.class, name, WindowEmitter.spooling(Lead.class, distance, schema))
                    : task.members.field(
                            ClassName.get(Lag.class), name, Java.call("new $T($L, $L)", Lag.class, distance, schema));
        }

        @Override
        void startGroup(Block block) {
            block.add(values.invoke("clear"));
        }

        @Override
        void feed(Frame row, Map<Expr, Value> inputs) {
            TaskClass.write(row, values, List.copyOf(inputs.values()));
        }

        @Override
        void endGroup(Frame group) {
            group.block().add(values.invoke("rewind"));
        }

        @Override
        void advance(Frame row) {
            row.block().add(values.invoke("next"));
        }

        @Override
        void define(Frame row) {
            row.define(result, row.read(values, Java.number(0), result));
        }
    }

    private static final class Aggregating extends WindowCall {
        private final Aggregation aggregation;
        private final Map<Aggregation.ValueStream, Java> streams = new HashMap<>();

        Aggregating(TaskClass task, GroupCall call, Step.WindowEntry entry) {
            super(task, call, entry);
            aggregation = new Aggregation(task, List.of(call));
            for (Aggregation.ValueStream stream : aggregation.streams()) {
                streams.put(
                        stream,
                        needsNextPass()
                                ? task.members.opened(
                                        GroupValues.class,
                                        aggregation.nameOf(stream),
                                        WindowEmitter.spooling(GroupValues.class, stream.schema()))
                                : task.members.opened(
                                        RunningValues.class,
                                        aggregation.nameOf(stream),
                                        Java.call("new $T(task, $L)", RunningValues.class, stream.schema())));
            }
        }

        /** A running aggregate of distinct values takes each as it first comes; the others are fed again. */
        private boolean takesNewValues() {
            return !needsNextPass() && Aggregation.isOverDistinct(call());
        }

        @Override
        void startGroup(Block block) {
            Stream.of(aggregation.states()).forEach(state -> block.add(state.invoke("reset", Aggregation.CURRENT)));
            streams.values().forEach(values -> block.add(values.invoke("clear")));
            if (takesNewValues()) {
                aggregation.start(block, call());
            }
        }

        @Override
        Map<Expr, Value> evaluate(Frame row) {
            return aggregation.evaluate(row);
        }

        @Override
        void feed(Frame row, Map<Expr, Value> inputs) {
            aggregation.add(row, Aggregation.CURRENT, inputs);
            streams.forEach((stream, values) -> {
                Frame written = Aggregation.write(row, stream, values, inputs);
                if (takesNewValues()) {
                    aggregation.addDistinct(
                            written.in(written.block().when(values.invoke("wasNew"))),
                            call(),
                            () -> requireNonNull(inputs.get(call().arguments().getFirst()))
                                    .known());
                }
            });
            if (!needsNextPass() && !takesNewValues()) {
                replay(row);
            }
        }

        private void replay(Frame frame) {
            streams.forEach((stream, values) -> {
                aggregation.start(frame.block(), call());
                frame.block()
                        .add(
                                !needsNextPass() && Aggregation.isPercentile(call())
                                        ? values.invoke("rewindFor", aggregation.collector(call()))
                                        : values.invoke("rewind"));
                aggregation.replay(frame, stream, values, List.of(call()));
            });
        }

        @Override
        void endGroup(Frame group) {
            replay(group);
            if (!Aggregation.canFail(call())) {
                aggregation.finish(group, call());
            }
        }

        /** A whole group's result that can overflow is finished for each row, so that each counts as a bad record. */
        @Override
        void define(Frame row) {
            if (!needsNextPass() || Aggregation.canFail(call())) {
                aggregation.finish(row, call());
            }
        }
    }
}
