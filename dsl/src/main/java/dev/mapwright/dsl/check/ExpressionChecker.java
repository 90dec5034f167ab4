package dev.mapwright.dsl.check;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Parser;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.expression.SyntaxException;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Quoting;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses and types the expression in one scalar. */
final class ExpressionChecker {
    final SpecContext context;

    final Scalar scalar;
    private final Scope scope;
    private final @Nullable GroupCalls group;
    private boolean isInAggregate;

    /** Aggregates are allowed only if there is a {@code group} to collect them. */
    ExpressionChecker(SpecContext context, Scalar scalar, Scope scope, @Nullable GroupCalls group) {
        this.context = context;
        this.scalar = scalar;
        this.scope = scope;
        this.group = group;
    }

    /** The expression in a node, which is the error expression if the node has been reported. */
    static Expr value(SpecContext context, Node node, Scope scope, @Nullable GroupCalls group) {
        if (!(node instanceof Scalar scalar)) {
            return Expr.Literal.ERROR;
        }
        ExpressionChecker checker = new ExpressionChecker(context, scalar, scope, group);
        return checker.lostQuotes().reportText()
                ? Expr.Literal.ERROR
                : Coercion.settled(
                        checker.parse(Parser::expression).map(checker::check).orElse(Expr.Literal.ERROR));
    }

    static Expr condition(SpecContext context, Node node, Scope scope, @Nullable GroupCalls group) {
        if (!(node instanceof Scalar scalar)) {
            return Expr.Literal.ERROR;
        }
        ExpressionChecker checker = new ExpressionChecker(context, scalar, scope, group);
        return checker.parse(Parser::expression).map(checker::condition).orElse(Expr.Literal.ERROR);
    }

    <T> Optional<T> parse(Function<Parser, T> rule) {
        try {
            Parser parser = new Parser(scalar.text());
            return context.admitTokens(parser.tokenCount(), scalar.range())
                    ? Optional.of(rule.apply(parser))
                    : Optional.empty();
        } catch (SyntaxException wrong) {
            reportSyntax(wrong);
            return Optional.empty();
        }
    }

    private void reportSyntax(SyntaxException wrong) {
        if (lostQuotes().reportName(wrong.range())) {
            return;
        }
        Quoting.cutByComment(context.source(), scalar)
                .ifPresentOrElse(
                        whole -> context.report(
                                Code.NEEDS_QUOTES,
                                whole,
                                "YAML takes the rest of the line from ` #` for a comment",
                                Quoting.hint(context.source(), whole)),
                        () -> report(wrong.code(), wrong.range(), wrong.reason(), wrong.hint()));
    }

    private LostQuotes lostQuotes() {
        return new LostQuotes(context, scalar, group == null ? List.of(scope) : List.of(scope, group.rows));
    }

    /** Whether this is what an aggregate's parentheses hold. */
    boolean isInAggregate() {
        return isInAggregate;
    }

    /** The same scalar, as seen from inside an aggregate's parentheses. */
    ExpressionChecker within(Scope rows) {
        ExpressionChecker inner = new ExpressionChecker(context, scalar, rows, null);
        inner.isInAggregate = true;
        return inner;
    }

    @Nullable
    GroupCalls group() {
        return group;
    }

    Expr check(Syntax syntax) {
        return switch (syntax) {
            case Syntax.Name name -> field(name);
            case Syntax.ParameterName name ->
                context.parameterValue(name.name(), () -> locate(name.range())).orElse(Expr.Literal.ERROR);
            case Syntax.Numeral numeral -> new LiteralChecker(this).number(numeral);
            case Syntax.Text text -> new LiteralChecker(this).text(text);
            case Syntax.Keyword keyword ->
                keyword.word().equals("null")
                        ? new Expr.Literal(Type.NULL, null)
                        : new Expr.Literal(Type.BOOL, keyword.word());
            case Syntax.Operation operation -> new OperatorChecker(this).check(operation);
            case Syntax.Call call -> new CallChecker(this).check(call);
            case Syntax.Cast cast -> new LiteralChecker(this).cast(cast);
            case Syntax.Case choice -> choice(choice);
            case Syntax.ListOf list -> list(list);
        };
    }

    Expr condition(Syntax syntax) {
        Expr value = check(syntax);
        if (Coercion.converts(value, Type.BOOL) || value.type().isError()) {
            return Coercion.to(value, Type.BOOL);
        }
        return error(
                Code.TYPE_MISMATCH,
                syntax,
                "a condition must be a bool, but this is " + article(value.type()),
                "compare it with something, as in "
                        + (value.type().is(Type.Kind.STRING)
                                ? "x != ''"
                                : value.type().isNumber() ? "x > 0" : "x is not null"));
    }

    private Expr field(Syntax.Name name) {
        if (group != null
                && scope.find(name.name()).isEmpty()
                && group.rows.find(name.name()).isPresent()) {
            return error(
                    Code.NOT_AGGREGATED,
                    name,
                    "`" + name.name() + "` is neither a key of the group nor inside an aggregate",
                    "add it to `by`, or aggregate it, as in max(" + written(name) + ")");
        }
        return scope.find(name.name()).isEmpty() && lostQuotes().reportName(name.range())
                ? Expr.Literal.ERROR
                : scope.resolve(context, name.name(), () -> locate(name.range()), "; text goes in single quotes")
                        .read();
    }

    private Expr choice(Syntax.Case choice) {
        List<Syntax> results = Stream.concat(choice.results().stream(), Stream.ofNullable(choice.otherwise()))
                .toList();
        Syntax subject = choice.subject();
        if (subject == null) {
            return choose(choice.conditions().stream().map(this::condition).toList(), results);
        }
        return Lowering.once(
                Coercion.settled(check(subject)),
                value -> choose(
                        choice.conditions().stream()
                                .map(option -> new OperatorChecker(this)
                                        .compare(Operator.EQUAL, value, check(option), subject, option))
                                .toList(),
                        results));
    }

    /** The first result whose condition holds; with no result left over, null when none does. */
    Expr choose(List<Expr> conditions, List<Syntax> written) {
        List<Expr> results = new ArrayList<>(unify(written, "the results"));
        Type type = results.getFirst().type();
        if (results.size() == conditions.size()) {
            results.add(new Expr.Literal(type, null));
        }
        return type.isError()
                ? Expr.Literal.ERROR
                : type.is(Type.Kind.NULL) ? results.getFirst() : new Expr.Case(conditions, results);
    }

    private Expr list(Syntax.ListOf list) {
        List<Expr> elements = unify(list.elements(), "a list's elements");
        Type type =
                Type.list(elements.isEmpty() ? Type.NULL : elements.getFirst().type());
        if (type.toString().startsWith("list<".repeat(Limits.LIST_DEPTH + 1))) {
            return error(
                    Code.LIMIT_EXCEEDED,
                    list,
                    "lists are nested more than " + Limits.LIST_DEPTH + " deep",
                    "flatten them");
        }
        return type.isError() ? Expr.Literal.ERROR : new Expr.ListOf(elements, type);
    }

    /** Checks values that must have one type, and converts them to it. If any is wrong, all are errors. */
    List<Expr> unify(List<Syntax> written, String what) {
        return unify(written.stream().map(this::check).toList(), written, what);
    }

    List<Expr> unify(List<Expr> values, List<Syntax> written, String what) {
        Type common = Coercion.commonType(values).orElse(Type.ERROR);
        if (common.isError() && values.stream().noneMatch(value -> value.type().isError())) {
            int odd = IntStream.range(1, values.size())
                    .filter(end ->
                            Coercion.commonType(values.subList(0, end + 1)).isEmpty())
                    .findFirst()
                    .orElseThrow();
            Type before = Coercion.commonType(values.subList(0, odd)).orElseThrow();
            error(
                    Code.TYPE_MISMATCH,
                    written.get(odd),
                    what + " must have one type, but this is "
                            + article(values.get(odd).type()) + " after " + article(before),
                    Coercion.isTextConstant(values.get(odd))
                            ? "write " + article(before) + " or null here, or cast the others to string"
                            : Coercion.hint(values.get(odd).type(), before));
        }
        List<Expr> converted = IntStream.range(0, values.size())
                .mapToObj(index -> convert(values.get(index), common, written.get(index)))
                .toList();
        return converted.stream().anyMatch(value -> value.type().isError())
                ? Collections.nCopies(values.size(), Expr.Literal.ERROR)
                : converted;
    }

    /** Converts a value that is known to convert, and checks a text constant that is to be a time. */
    Expr convert(Expr value, Type type, Syntax written) {
        if (type.isTime()
                && value instanceof Expr.Literal(Type from, String text)
                && text != null
                && from.is(Type.Kind.STRING)) {
            Optional<String> problem = context.catalog.problemReading(type, text);
            if (problem.isPresent()) {
                return error(
                        Code.INVALID_CONSTANT,
                        written,
                        problem.get(),
                        "write a day that exists, year first, such as '2027-03-01' or '2027-03-01 15:03:00'");
            }
        }
        return Coercion.to(value, type);
    }

    Expr error(Code code, Syntax at, String message, String hint) {
        report(code, at.range(), message, hint);
        return Expr.Literal.ERROR;
    }

    void report(Code code, Range range, String message, String hint) {
        context.report(code, locate(range), message, hint);
    }

    Range locate(Range range) {
        return context.diagnostics.isFull()
                ? scalar.range()
                : scalar.locate(context.source(), range.start(), range.end());
    }

    String written(Syntax syntax) {
        String text = scalar.text();
        return text.substring(
                text.offsetByCodePoints(0, syntax.range().start()),
                text.offsetByCodePoints(0, syntax.range().end()));
    }

    static String article(Type type) {
        return type.is(Type.Kind.NULL) || type.is(Type.Kind.BYTES)
                ? type.toString()
                : (type.is(Type.Kind.INT) ? "an " : "a ") + type;
    }
}
