package dev.mapwright.dsl.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.catalog.Catalog;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.language.OtherNames;
import dev.mapwright.dsl.language.SpecialForm;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Resolves a call to a special form, an aggregate, a built-in function or the user's own. */
final class CallChecker {
    private final ExpressionChecker checker;
    private final SpecContext context;

    CallChecker(ExpressionChecker checker) {
        this.checker = checker;
        this.context = checker.context;
    }

    static List<String> builtInNames(Catalog catalog) {
        return Stream.of(
                        catalog.functions().keySet().stream(),
                        Stream.of(SpecialForm.values()).map(SpecialForm::id),
                        Stream.of(AggregateFunction.values()).map(AggregateFunction::id),
                        Stream.of("cast"))
                .flatMap(names -> names)
                .toList();
    }

    Expr check(Syntax.Call call) {
        String name = call.function().name().toLowerCase(Locale.ROOT);
        Optional<AggregateFunction> aggregate = AggregateFunction.named(name);
        if (aggregate.isPresent()) {
            GroupCalls group = checker.group();
            return group == null ? misplaced(call, aggregate.get()) : group.check(checker, aggregate.get(), call);
        }
        Optional<SpecialForm> form = SpecialForm.named(name);
        Signature own = context.userFunctions.get(name);
        if (form.isEmpty() && own == null && !context.catalog.functions().containsKey(name)) {
            return unknown(call, name);
        }
        if (call.isDistinct() || !call.order().isEmpty()) {
            return checker.error(
                    Code.WRONG_ARGUMENTS,
                    call,
                    "only an aggregate takes `distinct` or `order by`",
                    "for a list, call list_distinct(xs) or list_sort(xs)");
        }
        if (form.isPresent()) {
            return special(form.get(), call);
        }
        return own == null
                ? builtIn(name, call, call.arguments())
                : resolve(
                        List.of(own),
                        call,
                        call.arguments(),
                        call.arguments().stream().map(checker::check).toList());
    }

    private Expr misplaced(Syntax.Call call, AggregateFunction function) {
        boolean meansRow =
                call.arguments().size() > 1 && (function == AggregateFunction.MIN || function == AggregateFunction.MAX);
        return checker.error(
                Code.MISPLACED_AGGREGATE,
                call.function(),
                "`" + function.id() + "` "
                        + (checker.isInAggregate() && !meansRow
                                ? "cannot stand inside another aggregate"
                                : "works on a group's rows, and there is no group here"),
                meansRow
                        ? "to compare values of one row, call "
                                + (function == AggregateFunction.MIN ? "least" : "greatest")
                        : checker.isInAggregate()
                                ? "compute the inner one as a field in an earlier group or window step"
                                : function.isPositional()
                                        ? "use it in the `set` of a window step"
                                        : "use it in the `aggregate` of a group step; later steps can use the field that it makes");
    }

    private Expr unknown(Syntax.Call call, String name) {
        if (context.brokenFunctions.contains(name) || context.lostDeclarations || context.diagnostics.isFull()) {
            return Expr.Literal.ERROR;
        }
        List<String> names = Stream.concat(
                        builtInNames(context.catalog).stream(), context.userFunctions.keySet().stream())
                .toList();
        // Another tool's function or an aggregate may take other arguments, but a slip of the finger does not.
        if (OtherNames.function(name).isEmpty()
                && checker.group() == null
                && Suggestions.nearest(name, names).isPresent()) {
            call.arguments().stream()
                    .filter(argument -> !(argument instanceof Syntax.Text))
                    .forEach(checker::check);
        }
        String hint = OtherNames.function(name)
                .or(() -> Suggestions.nearest(name, names))
                .map(Suggestions::didYouMean)
                .or(() -> Type.parse(name).map(type -> "write cast(x as " + type + ")"))
                .orElse("the function reference lists them all; your own Java method goes under `functions`");
        return checker.error(
                Code.UNKNOWN_FUNCTION,
                call.function(),
                "there is no function `" + call.function().name() + "`",
                hint);
    }

    private Expr special(SpecialForm form, Syntax.Call call) {
        List<Syntax> written = call.arguments();
        if (!form.takes(written.size())) {
            return wrongCount(call, form.id(), written.size(), form.usage());
        }
        return switch (form) {
            case IF -> checker.choose(List.of(checker.condition(written.getFirst())), written.subList(1, 3));
            case CONCAT ->
                new Expr.Concat(
                        written.stream()
                                .map(checker::check)
                                .map(Coercion::settled)
                                .toList(),
                        true);
            case TRY -> {
                Expr value = Coercion.settled(checker.check(written.getFirst()));
                yield value.type().isError() ? value : new Expr.Try(value);
            }
            case NULLIF ->
                Lowering.once(
                        Coercion.settled(checker.check(written.getFirst())),
                        value -> Lowering.ifElse(
                                new OperatorChecker(checker)
                                        .compare(
                                                Operator.EQUAL,
                                                value,
                                                checker.check(written.get(1)),
                                                written.getFirst(),
                                                written.get(1)),
                                new Expr.Literal(value.type(), null),
                                value));
            case COALESCE, GREATEST, LEAST -> {
                List<Expr> values = checker.unify(written, "the arguments of `" + form.id() + "`");
                Type type = values.getFirst().type();
                yield type.isError() || type.is(Type.Kind.NULL)
                        ? values.getFirst()
                        : form == SpecialForm.COALESCE
                                ? new Expr.Coalesce(values, type)
                                : Lowering.extreme(
                                        form == SpecialForm.LEAST ? Operator.LESS : Operator.GREATER, values);
            }
        };
    }

    private Expr wrongCount(Syntax call, String name, int count, String usage) {
        return checker.error(
                Code.WRONG_ARGUMENTS,
                call,
                "`" + name + "` does not take " + count + (count == 1 ? " argument" : " arguments"),
                "write " + usage);
    }

    Expr builtIn(String name, Syntax call, List<Syntax> written) {
        List<Signature> overloads = requireNonNull(context.catalog.functions().get(name));
        List<Expr> arguments = new ArrayList<>();
        for (int index = 0; index < written.size(); index++) {
            // A regex has escapes of its own.
            arguments.add(
                    written.get(index) instanceof Syntax.Text text && takesRegex(overloads, index)
                            ? new Expr.Literal(Type.STRING, text.text())
                            : checker.check(written.get(index)));
        }
        return resolve(overloads, call, written, arguments);
    }

    Expr builtIn(String name, Syntax call, List<Syntax> written, List<Expr> arguments) {
        return resolve(requireNonNull(context.catalog.functions().get(name)), call, written, arguments);
    }

    private static boolean takesRegex(List<Signature> overloads, int index) {
        return overloads.stream()
                .anyMatch(overload -> index < overload.parameters().size()
                        && overload.parameters().get(index).role() == Signature.Role.REGEX);
    }

    private Expr resolve(List<Signature> overloads, Syntax call, List<Syntax> written, List<Expr> arguments) {
        String name = overloads.getFirst().name();
        String usage = overloads.stream().map(Signature::toString).collect(joining(" or "));
        List<Overload> candidates = overloads.stream()
                .map(signature -> new Overload(signature, arguments))
                .filter(Overload::takesSoMany)
                .toList();
        if (candidates.isEmpty()) {
            return wrongCount(call, name, arguments.size(), usage);
        }
        if (arguments.stream().anyMatch(argument -> argument.type().isError())) {
            return Expr.Literal.ERROR;
        }
        Overload best = candidates.stream()
                .max(Comparator.comparingInt(Overload::fitting))
                .orElseThrow();
        if (best.fitting() < arguments.size()) {
            Type found = arguments.get(best.fitting()).type();
            return checker.error(
                    Code.WRONG_ARGUMENTS,
                    written.get(best.fitting()),
                    "`" + name + "` cannot take " + ExpressionChecker.article(found) + " here",
                    Coercion.hint(found, best.wanted(best.fitting()))
                            + (call instanceof Syntax.Call ? "\nthe function is " + usage : ""));
        }
        List<Expr> converted =
                best.converted((index, type) -> checker.convert(arguments.get(index), type, written.get(index)));
        ConstantArguments.check(checker, best.signature(), converted, written);
        return best.resultType(converted)
                .<Expr>map(type -> new Expr.Call(best.signature(), converted, type))
                .orElseGet(() -> checker.error(
                        Code.WRONG_ARGUMENTS,
                        written.getLast(),
                        "rounding a decimal needs a constant number of digits, which decides its type",
                        "write a number here, or cast the value to double"));
    }
}
