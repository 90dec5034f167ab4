package dev.mapwright.codegen.expression;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.function.Arguments;
import dev.mapwright.runtime.interop.JavaValues;
import dev.mapwright.runtime.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Calls of built-in functions and of the user's own. Neither is called with a null. */
final class Calls {
    private final Expressions outer;
    private final Frame frame;

    Calls(Expressions outer) {
        this.outer = outer;
        this.frame = outer.frame;
    }

    Value call(Expr.Call call) {
        Signature function = call.function();
        Signature.JavaMethod method = function.method();
        List<Value> operands = outer.operands(call.operands());
        if (operands.stream().anyMatch(Value::isAlwaysNull)) {
            return Value.nullOf(call.type());
        }
        if (method.binding() == Signature.Binding.USER) {
            return callUser(
                    call,
                    operands.stream()
                            .map(operand -> frame.hold(operand, "argument"))
                            .toList());
        }
        ClassName owner = ClassName.bestGuess(method.className());
        Java target = method.binding() == Signature.Binding.STATIC
                ? Java.call("$T", owner)
                : frame.owner().field(owner, function.name(), Java.call("new $T()", owner));
        Value result = Value.from(operands, call.type(), target.invoke(method.name(), arguments(function, operands)));
        if (!function.mayReturnNull()) {
            return result;
        }
        Java variable = frame.local(call.type(), outer.name, result.orFiller());
        return new Value(call.type(), variable, Java.isNotNull(variable));
    }

    private Java[] arguments(Signature function, List<Value> operands) {
        Java present = Java.junction(true, operands.stream().map(Value::present).toList());
        List<Java> arguments = new ArrayList<>();
        for (Signature.Parameter parameter : function.parameters()) {
            List<Value> rest = operands.subList(arguments.size(), operands.size());
            arguments.add(
                    switch (parameter.role()) {
                        case ELEMENT ->
                            new Lists(outer)
                                    .listOf(
                                            List.of(rest.getFirst().known()),
                                            Type.list(rest.getFirst().type()))
                                    .code();
                        case REST -> {
                            Java values = frame.owner().field(Arguments.class, function.name() + " arguments");
                            yield Chains.build(
                                    frame,
                                    present,
                                    values,
                                    values.invoke("begin"),
                                    rest.stream()
                                            .map(value -> new Chains.Link(
                                                    JavaTypes.method("add", value.type()), List.of(value.code())))
                                            .toList());
                        }
                        default -> rest.getFirst().code();
                    });
        }
        return arguments.toArray(Java[]::new);
    }

    private Value callUser(Expr.Call call, List<Value> operands) {
        Signature function = call.function();
        ClassBuilder owner = frame.owner();
        Java invocation = Java.call(
                "$L.$L($L)",
                function.method().className(),
                function.method().name(),
                Java.arguments(operands.stream().map(Calls::toObject).toList()));
        Java returned = owner.local(frame.block(), ClassName.OBJECT, function.name() + " result");
        frame.block()
                .open("try")
                .add(
                        "$L = $L",
                        returned,
                        Java.conditional(
                                Value.from(operands, call.type(), invocation).present(),
                                invocation,
                                Java.atom("null")));
        String thrown = owner.names().variable("thrown");
        frame.block()
                .next("catch ($T | $T $L)", Exception.class, StackOverflowError.class, thrown)
                .add("throw $T.failure($S, $L)", JavaValues.class, function.name(), thrown);
        Java converter = owner.field(
                ClassName.get(JavaValues.class),
                function.name() + " values",
                Java.call("new $T($L)", JavaValues.class, JavaTypes.fieldType(call.type())));
        Java row = owner.local(
                frame.block(), ClassName.get(Row.class), function.name() + " row", converter.invoke("from", returned));
        return frame.read(row, Java.number(0), new Field(outer.name, call.type(), true));
    }

    private static Java toObject(Value value) {
        return switch (value.type().kind()) {
            case STRING -> value.code().invoke("toString");
            case DECIMAL -> value.code().invoke("toBigDecimal");
            case BYTES -> value.code().invoke("toArray");
            case DATE, TIMESTAMP, LIST ->
                Java.callStatic(JavaValues.class, value.type().kind().name().toLowerCase(Locale.ROOT), value.code());
            default -> value.code();
        };
    }
}
