package dev.mapwright.codegen.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.expression.Expressions;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.JavaTypes;
import dev.mapwright.codegen.expression.Lists;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.aggregate.Percentile;
import dev.mapwright.runtime.value.ValueList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The aggregates of one step in one class. Some have states that rows are added to; the others are fed a group's values
 * in order, from streams that calls with the same values share. Mappers and their Reducer make it from the same calls,
 * so they agree on the order of both.
 */
final class Aggregation {
    static final Java CURRENT = Java.call("$T.CURRENT", Aggregate.class);

    /** Values that are needed in order: first what they are ordered by, last the value itself. */
    record ValueStream(List<GroupCall.OrderKey> columns) {
        static ValueStream of(GroupCall call) {
            List<GroupCall.OrderKey> columns = new ArrayList<>(call.order());
            if (columns.isEmpty()
                    || !columns.getLast().value().equals(call.arguments().getFirst())) {
                columns.add(new GroupCall.OrderKey(call.arguments().getFirst(), false));
            }
            return new ValueStream(columns);
        }

        Java schema() {
            return Schemas.of(columns.stream()
                    .map(column -> new Ordering(
                            new Field(
                                    column.value() instanceof Expr.Read(Field field) ? field.name() : "value",
                                    column.value().type(),
                                    true),
                            column.isDescending()))
                    .toList());
        }
    }

    private final TaskClass task;
    private final List<GroupCall> calls;
    private final SequencedMap<AggregateState, Java> states = new LinkedHashMap<>();
    private final SequencedMap<ValueStream, List<GroupCall>> streams = new LinkedHashMap<>();
    /** What each call that needs sorted values keeps while it is fed them. */
    private final Map<GroupCall, Java> collectors = new HashMap<>();

    Aggregation(TaskClass task, List<GroupCall> calls) {
        this.task = task;
        this.calls = calls;
        for (GroupCall call : calls) {
            if (call.needsSortedValues()) {
                streams.computeIfAbsent(ValueStream.of(call), _ -> new ArrayList<>())
                        .add(call);
            }
            // A percentile must know how many values there are before they come.
            if (!call.needsSortedValues() || isPercentile(call)) {
                states.computeIfAbsent(
                        AggregateState.of(call),
                        state -> state.declare(
                                task.members, call.result().name() + (isPercentile(call) ? " count" : "")));
            }
        }
    }

    static boolean isPercentile(GroupCall call) {
        return call.function() == AggregateFunction.MEDIAN || call.function() == AggregateFunction.PERCENTILE;
    }

    /** Whether a call is an ordinary aggregate that sees each distinct value once. */
    static boolean isOverDistinct(GroupCall call) {
        return call.isDistinct() && call.function() != AggregateFunction.COLLECT;
    }

    Java[] states() {
        return states.values().toArray(Java[]::new);
    }

    List<ValueStream> streams() {
        return List.copyOf(streams.keySet());
    }

    List<GroupCall> callsOf(ValueStream stream) {
        return requireNonNull(streams.get(stream));
    }

    String nameOf(ValueStream stream) {
        return callsOf(stream).getFirst().result().name() + " values";
    }

    /** Evaluates every argument. That can fail, so it comes before any state changes. */
    Map<Expr, Value> evaluate(Frame frame) {
        Map<Expr, Value> values = new HashMap<>();
        for (GroupCall call : calls) {
            List<Expr> fresh = call.inputs().stream()
                    .distinct()
                    .filter(input -> !values.containsKey(input))
                    .toList();
            task.prepare(frame, call.origin(), fresh, call.result().name(), true);
            fresh.forEach(input ->
                    values.put(input, new Expressions(frame, call.result().name() + " input").held(input)));
        }
        return values;
    }

    void add(Frame frame, Java group, Map<Expr, Value> values) {
        states.forEach((state, field) -> state.add(
                frame,
                field,
                group,
                state.inputs().stream()
                        .map(input -> requireNonNull(values.get(input)))
                        .toList()));
    }

    /** Writes a row's value to a stream unless it is null, and returns the frame in which that happens. */
    static Frame write(Frame frame, ValueStream stream, Java sink, Map<Expr, Value> values) {
        List<Value> columns = stream.columns().stream()
                .map(column -> requireNonNull(values.get(column.value())))
                .collect(Collectors.toCollection(ArrayList::new));
        Frame writing = frame.in(frame.block().when(columns.getLast().present()));
        columns.add(columns.removeLast().known());
        TaskClass.write(writing, sink, columns);
        return writing;
    }

    Java collector(GroupCall call) {
        String name = call.result().name();
        return collectors.computeIfAbsent(
                call,
                _ -> isOverDistinct(call)
                        ? AggregateState.of(call).declare(task.members, name)
                        : isPercentile(call)
                                ? task.members.field(
                                        ClassName.get(Percentile.class),
                                        name + " state",
                                        Java.call(
                                                "new $T($S)",
                                                Percentile.class,
                                                call.constant().toPlainString()))
                                : task.members.field(ValueList.class, name + " list"));
    }

    /** Readies a call to be fed a group's values. */
    void start(Block block, GroupCall call) {
        Java collector = collector(call);
        block.add(
                isOverDistinct(call)
                        ? collector.invoke("reset", CURRENT)
                        : isPercentile(call)
                                ? collector.invoke(
                                        "start",
                                        requireNonNull(states.get(AggregateState.of(call)))
                                                .invoke("result"))
                                : collector.invoke(
                                        "clear",
                                        Lists.elementType(
                                                task.members, call.result().type())));
    }

    /** Feeds some of a stream's calls, which have been started, the values of a cursor. */
    void replay(Frame frame, ValueStream stream, Java cursor, List<GroupCall> fed) {
        Frame each = frame.in(frame.block().loop("while ($L)", cursor.invoke("next")));
        Field field = new Field("value", stream.columns().getLast().value().type(), false);
        each.defineLazily(
                field,
                reader -> reader.read(cursor, Java.number(stream.columns().size() - 1), field));
        for (GroupCall call : fed) {
            Java collector = collector(call);
            if (isOverDistinct(call)) {
                addDistinct(each, call, () -> each.get(field));
            } else if (isPercentile(call)) {
                each.block().add(collector.invoke("add", each.get(field).code(), cursor.invoke("times")));
            } else {
                each.block()
                        .add(collector.invoke(
                                JavaTypes.method("add", field.type()),
                                each.get(field).code()));
                if (!call.isDistinct()) {
                    each.block().add(collector.invoke("repeatLast", cursor.invoke("times")));
                }
            }
        }
    }

    void addDistinct(Frame frame, GroupCall call, Supplier<Value> value) {
        AggregateState.of(call)
                .add(
                        frame,
                        collector(call),
                        CURRENT,
                        call.function() == AggregateFunction.COUNT ? List.of() : List.of(value.get()));
    }

    static boolean canFail(GroupCall call) {
        return call.function() != AggregateFunction.COLLECT
                && AggregateState.of(call).canFail();
    }

    /** Finishes a call, and defines its field. */
    void finish(Frame frame, GroupCall call) {
        if (canFail(call)) {
            task.blame(frame, call.origin(), call.result().name());
        }
        Value result;
        if (call.function() == AggregateFunction.COLLECT) {
            result = Value.of(call.result().type(), collector(call));
        } else if (isPercentile(call)) {
            result = AggregateState.finish(
                    frame,
                    call.result(),
                    collector(call).invoke("result"),
                    collector(call).invoke("hasResult"));
        } else {
            AggregateState state = AggregateState.of(call);
            result = state.result(frame, call.isDistinct() ? collector(call) : requireNonNull(states.get(state)), call);
        }
        frame.define(call.result(), result);
    }
}
