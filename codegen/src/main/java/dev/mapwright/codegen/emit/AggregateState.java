package dev.mapwright.codegen.emit;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.expression.Chains;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.JavaTypes;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.aggregate.Count;
import dev.mapwright.runtime.aggregate.DoubleSum;
import dev.mapwright.runtime.aggregate.ExactSum;
import dev.mapwright.runtime.aggregate.Extreme;
import dev.mapwright.runtime.aggregate.FirstRow;
import dev.mapwright.runtime.aggregate.Variance;
import dev.mapwright.runtime.row.Row;
import java.util.ArrayList;
import java.util.List;

/** The runtime's state behind an aggregate. Calls with equal states share one, as a sum and an average do. */
record AggregateState(Kind kind, List<Expr> inputs) {
    enum Kind {
        COUNT,
        COUNT_IF,
        SUM,
        VARIANCE,
        MIN,
        MAX,
        MIN_BY,
        MAX_BY
    }

    static AggregateState of(GroupCall call) {
        return new AggregateState(
                switch (call.function()) {
                    case COUNT, ROW_NUMBER, MEDIAN, PERCENTILE -> Kind.COUNT;
                    case SUM, AVG -> Kind.SUM;
                    case STDDEV, VARIANCE, STDDEV_POP, VARIANCE_POP -> Kind.VARIANCE;
                    case COUNT_IF, MIN, MAX, MIN_BY, MAX_BY ->
                        Kind.valueOf(call.function().name());
                    case COLLECT, RANK, DENSE_RANK, LAG, LEAD ->
                        throw new IllegalArgumentException(call.function() + " has no such state");
                },
                call.arguments());
    }

    private Type type() {
        return inputs.getFirst().type();
    }

    private boolean keepsRow() {
        return kind == Kind.MIN_BY
                || kind == Kind.MAX_BY
                || ((kind == Kind.MIN || kind == Kind.MAX) && !JavaTypes.isPrimitive(type()));
    }

    Java declare(ClassBuilder members, String name) {
        String field = name + " state";
        if (keepsRow()) {
            // By its key first, if it has one; equal keys give the least value.
            List<Ordering> order =
                    new ArrayList<>(List.of(new Ordering(new Field("value", type(), false), kind == Kind.MAX)));
            if (inputs.size() > 1) {
                order.addFirst(new Ordering(new Field("key", inputs.get(1).type(), false), kind == Kind.MAX_BY));
            }
            return members.field(
                    ClassName.get(FirstRow.class), field, Java.call("new $T($L)", FirstRow.class, Schemas.of(order)));
        }
        return switch (kind) {
            case COUNT, COUNT_IF -> members.field(Count.class, field);
            case VARIANCE -> members.field(Variance.class, field);
            case SUM ->
                type().is(Type.Kind.DECIMAL)
                        ? members.field(
                                ClassName.get(ExactSum.class),
                                field,
                                Java.call("new $T($L)", ExactSum.class, type().scale()))
                        : members.field(type().isWhole() ? ExactSum.class : DoubleSum.class, field);
            default ->
                members.field(
                        ClassName.get(Extreme.class),
                        field,
                        Java.callStatic(Extreme.class, kind == Kind.MIN ? "min" : "max"));
        };
    }

    /** Adds one row's values, which have been evaluated, to a group. Nulls are skipped. */
    void add(Frame frame, Java state, Java group, List<Value> values) {
        Java counts = Java.junction(true, values.stream().map(Value::present).toList());
        counts = kind == Kind.COUNT_IF ? Java.and(counts, values.getFirst().code()) : counts;
        if (counts.is(Java.Plain.FALSE)) {
            return;
        }
        Frame adding = frame.in(frame.block().when(counts));
        if (keepsRow()) {
            Chains.putAll(
                    adding,
                    state.invoke("row"),
                    values.reversed().stream().map(Value::known).toList());
        }
        boolean takesValue = !keepsRow() && kind != Kind.COUNT && kind != Kind.COUNT_IF;
        adding.block()
                .add(takesValue ? state.invoke("add", group, values.getFirst().code()) : state.invoke("add", group));
    }

    /** Whether finishing can make a bad record, by overflow. */
    boolean canFail() {
        return kind == Kind.SUM || kind == Kind.VARIANCE;
    }

    Value result(Frame frame, Java state, GroupCall call) {
        Field field = call.result();
        Type type = field.type();
        if (keepsRow()) {
            return frame.read(
                    frame.owner()
                            .local(
                                    frame.block(),
                                    ClassName.get(Row.class),
                                    field.name() + " row",
                                    state.invoke("result")),
                    Java.number(inputs.size() - 1),
                    field);
        }
        String method = switch (call.function()) {
            case AVG -> "average";
            case SUM -> type.is(Type.Kind.DOUBLE) ? "sum" : type.isWhole() ? "longSum" : "decimalSum";
            case MIN, MAX -> JavaTypes.of(type) + "Value";
            case STDDEV -> "deviationOfSample";
            case VARIANCE -> "ofSample";
            case STDDEV_POP -> "deviationOfPopulation";
            case VARIANCE_POP -> "ofPopulation";
            default -> "result";
        };
        return finish(
                frame,
                field,
                state.invoke(method),
                state.invoke(method.endsWith("Sample") ? "hasSample" : "hasResult"));
    }

    static Value finish(Frame frame, Field field, Java result, Java hasResult) {
        return frame.hold(
                new Value(field.type(), result, field.isNullable() ? hasResult : Java.Plain.TRUE), field.name());
    }
}
