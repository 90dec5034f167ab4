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
                "`" + function.id() + "` works on a group's rows, and there is no group here",
                meansRow
                        ? "to compare values of one row, call "
                                + (function == AggregateFunction.MIN ? "least" : "greatest")
                        : function.isPositional()
                                ? "use it in the `set` of a window step, and not inside another such function"
                                : "use it in the `aggregate` of a group step, not inside another aggregate; later steps can use the field that it makes");
    }

    private Expr unknown(Syntax.Call call, String name) {
        if (context.brokenFunctions.contains(name) || context.lostDeclarations) {
            return Expr.Literal.ERROR;
        }
        List<String> names = Stream.concat(
                        builtInNames(context.catalog).stream(), context.userFunctions.keySet().stream())
                .toList();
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
                    "write " + usage + "\n" + Coercion.hint(found, best.wanted(best.fitting())));
        }
        List<Expr> converted =
                best.converted((index, type) -> checker.convert(arguments.get(index), type, written.get(index)));
        checkConstants(best.signature(), converted, written);
        return best.resultType(converted)
                .<Expr>map(type -> new Expr.Call(best.signature(), converted, type))
                .orElseGet(() -> checker.error(
                        Code.WRONG_ARGUMENTS,
                        written.getLast(),
                        "rounding a decimal needs a constant number of digits, which decides its type",
                        "write a number here, or cast the value to double"));
    }

    private void checkConstants(Signature signature, List<Expr> arguments, List<Syntax> written) {
        Catalog catalog = context.catalog;
        String regex = null;
        for (int index = 0;
                index < Math.min(arguments.size(), signature.parameters().size());
                index++) {
            Signature.Role role = signature.parameters().get(index).role();
            if (!(arguments.get(index) instanceof Expr.Literal(Type _, String text)) || text == null) {
                continue;
            }
            Optional<String> problem = switch (role) {
                case PRINTF ->
                    catalog.problemWithFormat(
                            text,
                            arguments.stream().skip(index + 1L).map(Expr::type).toList());
                case REPLACEMENT -> regex == null ? Optional.empty() : catalog.problemWithReplacement(regex, text);
                case GROUP ->
                    regex == null
                            ? Optional.empty()
                            : problemWithGroup(Long.parseLong(text), catalog.groupCount(regex));
                default -> catalog.problemWith(role, text);
            };
            if (problem.isPresent()) {
                checker.error(
                        Code.INVALID_CONSTANT,
                        written.get(index),
                        problem.get(),
                        "correct this argument of " + signature);
            } else if (role == Signature.Role.REGEX) {
                regex = text;
            } else if (role == Signature.Role.POSITION) {
                checkPosition(checker, arguments.get(index), written.get(index));
            }
        }
    }

    private static Optional<String> problemWithGroup(long group, int groups) {
        return group >= 0 && group <= groups
                ? Optional.empty()
                : Optional.of(
                        "the regex has no group " + group + "; it has " + groups + ", and group 0 is the whole match");
    }

    static void checkPosition(ExpressionChecker checker, Expr position, Syntax written) {
        if (position instanceof Expr.Literal literal && "0".equals(literal.text())) {
            checker.error(
                    Code.ZERO_POSITION,
                    written,
                    "there is no position 0",
                    "positions count from 1: write 1 for the first, or -1 for the last");
        }
    }
}
