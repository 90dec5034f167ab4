package dev.mapwright.dsl.expression;

import dev.mapwright.dsl.source.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it was written. */
public sealed interface Syntax {
    Range range();

    /** A field's name. */
    record Name(Range range, String name) implements Syntax {}

    /** {@code $NAME}. */
    record ParameterName(Range range, String name) implements Syntax {}

    /** A number as written, with its sign. */
    record Numeral(Range range, String digits) implements Syntax {}

    /** A text in quotes; {@code hasEscapes} for {@code e'...'}, whose escapes are already resolved. */
    record Text(Range range, String text, boolean hasEscapes) implements Syntax {}

    /** {@code true}, {@code false} or {@code null}. */
    record Keyword(Range range, String word) implements Syntax {}

    /** An operator and its operands, in their written order. {@code and}, {@code or} and {@code ||} take many. */
    record Operation(Range range, String operator, Range operatorRange, List<Syntax> operands) implements Syntax {}

    /** A call; only an aggregate's may have {@code distinct} or an order. */
    record Call(Range range, Name function, List<Syntax> arguments, boolean isDistinct, List<OrderKey> order)
            implements Syntax {}

    /** A key of {@code order by}. */
    record OrderKey(Syntax value, boolean isDescending) {}

    /** {@code cast(x as TYPE)}, {@code x::TYPE} or a typed literal such as {@code date '2027-03-01'}. */
    record Cast(Range range, Syntax operand, Name type) implements Syntax {}

    /** {@code case}; with a subject, each condition is a value to compare with it. */
    record Case(
            Range range,
            @Nullable Syntax subject,
            List<Syntax> conditions,
            List<Syntax> results,
            @Nullable Syntax otherwise)
            implements Syntax {}

    /** {@code [a, b]}. */
    record ListOf(Range range, List<Syntax> elements) implements Syntax {}
}
