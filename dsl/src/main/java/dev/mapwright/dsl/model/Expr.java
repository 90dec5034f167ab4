package dev.mapwright.dsl.model;

import dev.mapwright.dsl.catalog.Signature;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A typed expression. Operands already have the types that their operator needs. */
public sealed interface Expr {
    Type type();

    List<Expr> operands();

    /** Whether it can be null. Most expressions are when an operand is. */
    default boolean isNullable() {
        // A stream would take ten times the stack, and a sum can be thousands deep.
        for (Expr operand : operands()) {
            if (operand.isNullable()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a list's elements can be null. */
    default boolean holdsNulls() {
        return true;
    }

    /** Passes on each field of the row that it reads. */
    default void forEachField(Consumer<Field> action) {
        operands().forEach(operand -> operand.forEachField(action));
    }

    /** An expression without operands. */
    sealed interface Leaf extends Expr {
        @Override
        default List<Expr> operands() {
            return List.of();
        }
    }

    /** An expression whose value is a bool. */
    sealed interface Condition extends Expr {
        @Override
        default Type type() {
            return Type.BOOL;
        }
    }

    /** A constant, as the text that it would be read from, or null. */
    record Literal(Type type, @Nullable String text) implements Leaf {
        public static final Expr ERROR = new Literal(Type.ERROR, null);
        public static final Expr TRUE = new Literal(Type.BOOL, "true");

        @Override
        public boolean isNullable() {
            return text == null;
        }
    }

    /** A field's value. */
    record Read(Field field) implements Leaf {
        @Override
        public Type type() {
            return field.type();
        }

        @Override
        public boolean isNullable() {
            return field.isNullable();
        }

        @Override
        public boolean holdsNulls() {
            return field.holdsNulls();
        }

        @Override
        public void forEachField(Consumer<Field> action) {
            action.accept(field);
        }
    }

    /** The value of one of the spec's parameters. */
    record ParameterValue(String name, Type type) implements Leaf {}

    /** A function's result, which is null when any argument is. */
    record Call(Signature function, List<Expr> operands, Type type) implements Expr {
        @Override
        public boolean isNullable() {
            return function.mayReturnNull() || Expr.super.isNullable();
        }

        @Override
        public boolean holdsNulls() {
            return function.mayReturnNullElements()
                    || operands.stream().anyMatch(list -> list.type().is(Type.Kind.LIST) && list.holdsNulls());
        }
    }

    /** One of {@code + - * / %} on two longs, doubles or decimals, or minus on one. */
    record Arithmetic(Operator operator, List<Expr> operands, Type type) implements Expr {}

    /** One of {@code = != < <= > >=} on two values of one kind. */
    record Comparison(Operator operator, List<Expr> operands) implements Condition {}

    /** {@code and}, or else {@code or}, of several conditions. */
    record Junction(boolean isAnd, List<Expr> operands) implements Condition {}

    /** {@code not}. */
    record Not(Expr operand) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** {@code is null}. */
    record IsNull(Expr operand) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }

        @Override
        public boolean isNullable() {
            return false;
        }
    }

    /** {@code in} with many constants, none of them null. */
    record InSet(Expr operand, List<String> texts) implements Condition {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** The result of the first condition that is true. There is one more result than conditions, for when none is. */
    record Case(List<Expr> conditions, List<Expr> results) implements Expr {
        @Override
        public Type type() {
            return results.getFirst().type();
        }

        @Override
        public List<Expr> operands() {
            return Stream.concat(conditions.stream(), results.stream()).toList();
        }

        @Override
        public boolean isNullable() {
            return results.stream().anyMatch(Expr::isNullable);
        }
    }

    /** The first operand that is not null. */
    record Coalesce(List<Expr> operands, Type type) implements Expr {
        @Override
        public boolean isNullable() {
            return operands.stream().allMatch(Expr::isNullable);
        }
    }

    /** A conversion. Blank text converts to null. */
    record Cast(Expr operand, Type type) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }

        public boolean parsesText() {
            return operand.type().is(Type.Kind.STRING) && !type.is(Type.Kind.BYTES);
        }

        @Override
        public boolean isNullable() {
            return parsesText() || operand.isNullable();
        }
    }

    /** Null where the operand would make a bad record. */
    record Try(Expr operand) implements Expr {
        @Override
        public Type type() {
            return operand.type();
        }

        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }

        @Override
        public boolean isNullable() {
            return true;
        }
    }

    /** Values of any type joined as text. */
    record Concat(List<Expr> operands, boolean skipsNulls) implements Expr {
        @Override
        public Type type() {
            return Type.STRING;
        }

        @Override
        public boolean isNullable() {
            return !skipsNulls && Expr.super.isNullable();
        }
    }

    /** A list of its operands. */
    record ListOf(List<Expr> operands, Type type) implements Expr {
        @Override
        public boolean isNullable() {
            return false;
        }

        @Override
        public boolean holdsNulls() {
            return Expr.super.isNullable();
        }
    }

    /** A list's element at a position. */
    record Element(Expr list, Expr position) implements Expr {
        @Override
        public Type type() {
            return list.type().elementType();
        }

        @Override
        public List<Expr> operands() {
            return List.of(list, position);
        }

        @Override
        public boolean isNullable() {
            return true;
        }
    }

    /** Gives a value a name, so that the body can use it several times and compute it once. */
    record Let(Field local, Expr value, Expr body) implements Expr {
        @Override
        public Type type() {
            return body.type();
        }

        @Override
        public List<Expr> operands() {
            return List.of(value, body);
        }

        @Override
        public boolean isNullable() {
            return body.isNullable();
        }

        @Override
        public void forEachField(Consumer<Field> action) {
            value.forEachField(action);
            body.forEachField(field -> {
                if (!field.equals(local)) {
                    action.accept(field);
                }
            });
        }
    }
}
