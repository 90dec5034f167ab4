package dev.mapwright.dsl.check;

import dev.mapwright.dsl.catalog.Catalog;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Type;
import java.util.List;
import java.util.Optional;

/** Checks the arguments of a call that are known before the job runs. */
final class ConstantArguments {
    private ConstantArguments() {}

    static void check(ExpressionChecker checker, Signature signature, List<Expr> arguments, List<Syntax> written) {
        Catalog catalog = checker.context.catalog;
        String regex = null;
        for (int index = 0;
                index < Math.min(arguments.size(), signature.parameters().size());
                index++) {
            Signature.Role role = signature.parameters().get(index).role();
            if (arguments.get(index) instanceof Expr.ParameterValue parameter) {
                checker.context.parameters.computeIfPresent(
                        parameter.name(), (_, declared) -> declared.alsoUsedAs(role));
            }
            if (!(arguments.get(index) instanceof Expr.Literal(Type _, String text)) || text == null) {
                continue;
            }
            if (role == Signature.Role.REGEX) {
                checker.context.budget.spendRegex(text, checker.scalar);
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
                checker.error(Code.INVALID_CONSTANT, written.get(index), problem.get(), hint(role));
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

    private static String hint(Signature.Role role) {
        return switch (role) {
            case REGEX -> "write a Java regular expression; a backslash before a symbol makes it stand for itself";
            case REPLACEMENT -> "write $1 for a group, and \\$ for a dollar sign";
            case GROUP -> "groups count from 1, by their opening parentheses";
            case TIME_PATTERN -> "write a java.time pattern, such as 'dd/MM/yyyy HH:mm:ss'";
            case TIME_UNIT -> "write one of those, such as 'day'";
            case JSON_PATH -> "write keys with dots between them, such as 'user.id'";
            default -> "give the pattern one placeholder for each value, such as %s or %.2f";
        };
    }
}
