package dev.mapwright.dsl.check;

import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** How one signature of a function fits a call's arguments. */
record Overload(Signature signature, List<Expr> arguments) {
    boolean takesSoMany() {
        int declared = signature.parameters().size();
        return signature.isVariadic() ? arguments.size() >= declared - 1 : arguments.size() == declared;
    }

    /** How many arguments fit before the first that does not. */
    int fitting() {
        int index = 0;
        while (index < arguments.size() && Coercion.converts(arguments.get(index), wanted(index))) {
            index++;
        }
        return index;
    }

    /** The type that an argument must convert to. */
    Type wanted(int index) {
        Signature.Parameter parameter = parameter(index);
        Type given = arguments.get(index).type();
        return switch (parameter.role()) {
            case REST -> given.settled();
            case ANY_DECIMAL ->
                given.isWhole() || given.is(Type.Kind.DECIMAL)
                        ? given.asDecimal()
                        : Type.decimal(Type.MAX_PRECISION, 0);
            case ANY_LIST -> Type.list(element());
            case ELEMENT -> element();
            default -> parameter.type();
        };
    }

    private Signature.Parameter parameter(int index) {
        return signature.parameters().get(Math.min(index, signature.parameters().size() - 1));
    }

    /** What {@code T} stands for: the type that the list's elements and any single value have in common. */
    private Type element() {
        Type element = Type.NULL;
        for (int index = 0; index < arguments.size(); index++) {
            Type given = arguments.get(index).type();
            if (parameter(index).role() == Signature.Role.ANY_LIST && given.is(Type.Kind.LIST)) {
                element = given.elementType();
            } else if (parameter(index).role() == Signature.Role.ELEMENT) {
                element = element.common(given).orElse(element);
            }
        }
        return element.settled();
    }

    List<Expr> converted(BiFunction<Integer, Type, Expr> conversion) {
        return IntStream.range(0, arguments.size())
                .mapToObj(index -> conversion.apply(index, wanted(index)))
                .toList();
    }

    /** Empty if it depends on an argument that is not a constant. */
    Optional<Type> resultType(List<Expr> converted) {
        return switch (signature.resultName()) {
            case "list<T>" -> Optional.of(Type.list(element()));
            case "decimal" -> Optional.of(converted.getFirst().type());
            case "rounded" -> rounded(converted);
            default -> Type.parse(signature.resultName());
        };
    }

    private static Optional<Type> rounded(List<Expr> converted) {
        Type value = converted.getFirst().type();
        Expr digits = converted.size() > 1 ? converted.get(1) : new Expr.Literal(Type.LONG, "0");
        if (!(digits instanceof Expr.Literal(Type _, String text))) {
            return Optional.empty();
        }
        int scale = text == null ? 0 : Math.clamp(Long.parseLong(text), 0, value.scale());
        // One more digit, because 9.99 rounds to 10.0.
        return Optional.of(Type.decimal(value.precision() - value.scale() + 1 + scale, scale));
    }
}
