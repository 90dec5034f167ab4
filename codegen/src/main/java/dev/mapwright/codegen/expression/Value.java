package dev.mapwright.codegen.expression;

import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Type;
import java.util.List;

/**
 * An expression in Java.
 *
 * @param code to be evaluated at most once, and only if the value is present
 * @param present whether it is not null; it only tests variables, so it can be repeated
 */
public record Value(Type type, Java code, Java present) {
    public static Value of(Type type, Java code) {
        return new Value(type, code, Java.Plain.TRUE);
    }

    public static Value nullOf(Type type) {
        return new Value(type, JavaTypes.filler(type), Java.Plain.FALSE);
    }

    /** A result that is null when any operand is. */
    public static Value from(List<Value> operands, Type type, Java code) {
        Java present = Java.junction(true, operands.stream().map(Value::present).toList());
        return present.is(Java.Plain.FALSE) ? nullOf(type) : new Value(type, code, present);
    }

    public boolean isAlwaysPresent() {
        return present.is(Java.Plain.TRUE);
    }

    public boolean isAlwaysNull() {
        return present.is(Java.Plain.FALSE);
    }

    /** The same where it is known not to be null. */
    public Value known() {
        return of(type, code);
    }

    /** Code that can always be evaluated: for null it gives the type's filler. */
    public Java orFiller() {
        boolean isSafe = code.isAtom() && (JavaTypes.isPrimitive(type) || present.is(Java.isNotNull(code)));
        return isSafe ? code : Java.conditional(present, code, JavaTypes.filler(type));
    }

    /** The arguments of a method that takes null, as {@code putInt(present, value)} and {@code putString(value)} do. */
    public Java[] nullableArguments() {
        return isAlwaysPresent() || !JavaTypes.isPrimitive(type)
                ? new Java[] {orFiller()}
                : new Java[] {present, orFiller()};
    }
}
