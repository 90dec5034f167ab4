package dev.mapwright.codegen.expression;

import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.text.TextBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.List;

/** Casts, and joining values as text. */
final class Conversions {
    private final Expressions outer;
    private final ClassBuilder owner;

    Conversions(Expressions outer) {
        this.outer = outer;
        this.owner = outer.frame.owner();
    }

    static boolean canFail(Type from, Type to) {
        boolean widens = from.common(to).filter(to::equals).isPresent()
                && !(to.is(Type.Kind.DECIMAL) && to.precision() == Type.MAX_PRECISION)
                && !to.is(Type.Kind.LIST);
        return !widens && !(to.is(Type.Kind.STRING) && !from.is(Type.Kind.BYTES));
    }

    Value cast(Value value, Type to) {
        Type from = value.type();
        if (value.isAlwaysNull()) {
            return Value.nullOf(to);
        }
        if (from.is(Type.Kind.STRING) && !to.is(Type.Kind.BYTES) && !to.is(Type.Kind.STRING)) {
            Value text = outer.frame.hold(value, "text");
            return new Value(
                    to,
                    convert(text, to),
                    Java.and(text.present(), text.code().invoke("isBlank").negated()));
        }
        if (from.is(Type.Kind.LIST) && to.is(Type.Kind.LIST)) {
            return new Lists(outer).convert(value, to);
        }
        return new Value(to, convert(value, to), value.present());
    }

    private Java convert(Value value, Type to) {
        Type from = value.type();
        Java code = value.code();
        if (from.equals(to) || to.is(Type.Kind.BYTES)) {
            return code;
        }
        if (from.is(Type.Kind.BOOL) && to.isNumber()) {
            return convert(Value.of(Type.INT, Java.conditional(code, Java.number(1), Java.number(0))), to);
        }
        return switch (to.kind()) {
            case STRING ->
                from.is(Type.Kind.BYTES)
                        ? Java.callStatic(Casts.class, "toUtf8", code, owner.field(Utf8.class, "decoded"))
                        : concat(List.of(value.known()), false).code();
            case DECIMAL -> toDecimal(value, to);
            case LIST ->
                Java.callStatic(
                        Casts.class,
                        "toList",
                        code,
                        Lists.elementType(owner, to),
                        owner.field(ValueList.class, "parsed"));
            case BOOL ->
                from.is(Type.Kind.STRING)
                        ? Java.callStatic(Casts.class, "toBool", code)
                        : Java.compare(
                                from.is(Type.Kind.DECIMAL) ? code.invoke("signum") : code, "!=", "==", Java.number(0));
            default -> {
                if (from.isWhole() && !to.is(Type.Kind.INT)) {
                    yield Java.of(Java.Binding.UNARY, "($T) $L", JavaTypes.of(to), code.within(Java.Binding.UNARY));
                }
                yield from.is(Type.Kind.DECIMAL) && to.is(Type.Kind.DOUBLE)
                        ? code.invoke("toDouble")
                        : Java.callStatic(Casts.class, JavaTypes.method("to", to), code);
            }
        };
    }

    private Java toDecimal(Value value, Type to) {
        Type from = value.type();
        boolean fits = (from.isWhole() || from.is(Type.Kind.DECIMAL))
                && from.scale() == to.scale()
                && from.asDecimal().precision() <= to.precision();
        if (fits && from.is(Type.Kind.DECIMAL)) {
            return value.code();
        }
        Java into = owner.field(Decimal.class, "as decimal");
        return fits
                ? into.invoke("set", value.code(), Java.number(0))
                : Java.callStatic(
                        Casts.class,
                        "toDecimal",
                        value.code(),
                        Java.number(to.precision()),
                        Java.number(to.scale()),
                        into);
    }

    Value concat(List<Value> parts, boolean skipsNulls) {
        if (!skipsNulls && parts.stream().anyMatch(Value::isAlwaysNull)) {
            return Value.nullOf(Type.STRING);
        }
        List<Chains.Link> links = parts.stream()
                .filter(part -> !part.isAlwaysNull())
                .map(part -> new Chains.Link(
                        JavaTypes.method("append", part.type()),
                        List.of((skipsNulls ? part : part.known()).nullableArguments())))
                .toList();
        Java builder = owner.field(TextBuilder.class, outer.name + " builder");
        Java present = skipsNulls
                ? Java.Plain.TRUE
                : Java.junction(true, parts.stream().map(Value::present).toList());
        return new Value(
                Type.STRING,
                Chains.build(outer.frame, present, builder, builder.invoke("begin"), links)
                        .invoke("text"),
                present);
    }
}
