package dev.mapwright.codegen.plan;

import dev.mapwright.codegen.rewrite.Rewrite;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The steps that ready each side of a shuffled join: its key, without the rows that can match nothing. */
final class JoinSides {
    private JoinSides() {}

    static List<Step> left(Step.Join join) {
        boolean keepsUnmatched = Set.of(Step.JoinType.LEFT, Step.JoinType.FULL, Step.JoinType.ANTI)
                .contains(join.type());
        List<Step> renewed = join.left().entrySet().stream()
                .filter(field -> !field.getKey().equals(field.getValue()))
                .<Step>map(field -> new Step.Assign(
                        join.origin(), field.getKey(), field.getValue().read()))
                .toList();
        return Rewrite.concat(key(join, Step.JoinKey::left, keepsUnmatched), renewed);
    }

    static List<Step> right(Step.Join join) {
        return key(join, Step.JoinKey::right, join.type() == Step.JoinType.RIGHT || join.type() == Step.JoinType.FULL);
    }

    private static List<Step> key(Step.Join join, Function<Step.JoinKey, Expr> side, boolean keepsUnmatched) {
        List<Expr> values = join.keys().stream().map(side).toList();
        List<Expr> present = values.stream()
                .filter(value -> value.isNullable() && !keepsUnmatched)
                .<Expr>map(value -> new Expr.Not(new Expr.IsNull(value)))
                .toList();
        Origin origin = new Origin(join.origin().line(), "a null key matches nothing");
        return Rewrite.concat(
                present.isEmpty() ? List.of() : List.of(new Step.Filter(origin, new Expr.Junction(true, present))),
                Planner.assign(
                        join.origin(),
                        join.keys().stream().map(Step.JoinKey::shared).toList(),
                        values));
    }
}
