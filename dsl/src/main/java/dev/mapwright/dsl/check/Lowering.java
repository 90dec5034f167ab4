package dev.mapwright.dsl.check;

import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes the language's shorthands in terms of the few kinds of expression that the generator knows. */
final class Lowering {
    private Lowering() {}

    /** Lets a body use a value several times while it is computed once. */
    static Expr once(Expr value, UnaryOperator<Expr> body) {
        if (value instanceof Expr.Leaf) {
            return body.apply(value);
        }
        Field local = Field.of("value", value);
        Expr result = body.apply(local.read());
        return result.type().isError() ? Expr.Literal.ERROR : new Expr.Let(local, value, result);
    }

    static Expr junction(boolean isAnd, List<Expr> conditions) {
        return conditions.size() == 1 ? conditions.getFirst() : new Expr.Junction(isAnd, conditions);
    }

    static Expr ifElse(Expr condition, Expr whenTrue, Expr otherwise) {
        return new Expr.Case(List.of(condition), List.of(whenTrue, otherwise));
    }

    /** A condition where null counts as false, which spares its code the third value. */
    static Expr isTrue(Expr condition) {
        return condition.isNullable() && !condition.type().isError()
                ? ifElse(condition, Expr.Literal.TRUE, new Expr.Literal(Type.BOOL, "false"))
                : condition;
    }

    /** The greatest, or least, of values of one type that are not null. */
    static Expr extreme(Operator wins, List<Expr> values) {
        return values.stream()
                .reduce((best, next) -> once(
                        best,
                        left -> once(next, right -> {
                            Expr leftWins = new Expr.Comparison(wins, List.of(left, right));
                            return ifElse(
                                    right.isNullable()
                                            ? junction(false, List.of(new Expr.IsNull(right), leftWins))
                                            : leftWins,
                                    left,
                                    right);
                        })))
                .orElseThrow();
    }
}
