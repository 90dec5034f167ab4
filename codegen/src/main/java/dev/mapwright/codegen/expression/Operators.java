package dev.mapwright.codegen.expression;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.row.ValueSet;
import dev.mapwright.runtime.value.Arithmetic;
import dev.mapwright.runtime.value.Decimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Arithmetic and comparisons. */
final class Operators {
    private final Expressions outer;
    private final ClassBuilder owner;

    Operators(Expressions outer) {
        this.outer = outer;
        this.owner = outer.frame.owner();
    }

    Value arithmetic(Expr.Arithmetic arithmetic) {
        List<Value> operands = outer.operands(arithmetic.operands());
        Java[] arguments = operands.stream().map(Value::code).toArray(Java[]::new);
        if (operands.stream().anyMatch(Value::isAlwaysNull)) {
            return Value.nullOf(arithmetic.type());
        }
        if (!arithmetic.type().is(Type.Kind.DECIMAL)) {
            return Value.from(
                    operands,
                    arithmetic.type(),
                    Java.callStatic(
                            Arithmetic.class, arithmetic.operator().name().toLowerCase(Locale.ROOT), arguments));
        }
        String result = switch (arithmetic.operator()) {
            case ADD -> "Sum";
            case SUBTRACT -> "Difference";
            case MULTIPLY -> "Product";
            case REMAINDER -> "Remainder";
            default -> "Negated";
        };
        return Value.from(
                operands, arithmetic.type(), owner.field(Decimal.class, result).invoke("set" + result, arguments));
    }

    Value compare(Expr.Comparison comparison) {
        List<Value> operands = outer.operands(comparison.operands());
        Java left = operands.get(0).code();
        Java right = operands.get(1).code();
        Operator operator = comparison.operator();
        Type type = operands.getFirst().type();
        boolean isEquality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
        Java code;
        if (isEquality && (type.is(Type.Kind.STRING) || type.is(Type.Kind.BYTES))) {
            code = operator == Operator.EQUAL
                    ? left.invoke("equals", right)
                    : left.invoke("equals", right).negated();
        } else if (!JavaTypes.isPrimitive(type)) {
            code = compare(left.invoke("compareTo", right), operator, Java.number(0));
        } else if (type.is(Type.Kind.BOOL) && !isEquality) {
            code = compare(Java.callStatic(Boolean.class, "compare", left, right), operator, Java.number(0));
        } else {
            code = compare(left, operator, right);
        }
        return Value.from(operands, Type.BOOL, code);
    }

    private static Java compare(Java left, Operator operator, Java right) {
        Function<Operator, String> symbol = given -> given == Operator.EQUAL ? "==" : given.symbol();
        return Java.compare(left, symbol.apply(operator), symbol.apply(operator.opposite()), right);
    }

    Value inSet(Expr.InSet membership) {
        Value value = outer.operand(membership.operand());
        List<Java> arguments = Stream.concat(
                        Stream.of(JavaTypes.fieldType(value.type())),
                        membership.texts().stream().map(Java::string))
                .toList();
        Java set = owner.field(
                ClassName.get(ValueSet.class),
                "choices",
                Java.call("new $T($L)", ValueSet.class, Java.arguments(arguments)));
        return Value.from(
                List.of(value),
                Type.BOOL,
                set.invoke(
                        "contains", set.invoke("value").invoke(JavaTypes.method("put", value.type()), value.code())));
    }
}
