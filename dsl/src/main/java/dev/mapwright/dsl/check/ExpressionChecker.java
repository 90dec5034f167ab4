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
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses and types the expression in one scalar. */
final class ExpressionChecker {
    final SpecContext context;

    private final Scalar scalar;
    private final Scope scope;
    private final @Nullable GroupCalls group;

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
        return checker.isMeantAsText()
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
            report(wrong.code(), wrong.range(), wrong.reason(), wrong.hint());
            return Optional.empty();
        }
    }

    /** Reports {@code tag: 'word'}, where YAML takes the quotes that were meant to make a text. */
    private boolean isMeantAsText() {
        if (scalar.style() != Scalar.Style.SINGLE_QUOTED) {
            return false;
        }
        Syntax syntax;
        try {
            syntax = new Parser(scalar.text()).expression();
        } catch (SyntaxException _) {
            syntax = scalar.text().matches("(?s).*[('`].*") ? null : new Syntax.Name(Range.START, scalar.text());
        }
        boolean isUnknown = syntax instanceof Syntax.Name name
                && !scalar.text().startsWith("`")
                && scope.find(name.name()).isEmpty()
                && (group == null || group.rows.find(name.name()).isEmpty());
        if (isUnknown
                || syntax instanceof Syntax.Numeral
                || (syntax instanceof Syntax.Name && !scalar.text().startsWith("`"))) {
            context.diagnostics.report(
                    isUnknown ? Code.NEEDS_QUOTES : Code.QUOTED_NAME,
                    scalar.range(),
                    "YAML removes these quotes, so this is read as "
                            + (syntax instanceof Syntax.Numeral ? "a number" : "the name of a field") + ", not as text",
                    () -> (isUnknown ? "" : "drop the quotes if that is meant; for text, ")
                            + Quoting.hint(
                                    context.source(),
                                    Map.of(scalar.range(), "'" + scalar.text().replace("'", "''") + "'")));
        }
        return isUnknown;
    }

    /** The same scalar, as seen from inside an aggregate's parentheses. */
    ExpressionChecker within(Scope rows) {
        return new ExpressionChecker(context, scalar, rows, null);
    }

    @Nullable
    GroupCalls group() {
        return group;
    }

    Expr check(Syntax syntax) {
        return switch (syntax) {
            case Syntax.Name name -> field(name);
            case Syntax.ParameterName name ->
                context.parameter(name.name(), () -> locate(name.range())).orElse(Expr.Literal.ERROR);
            case Syntax.Numeral numeral -> number(numeral);
            case Syntax.Text text -> text(text);
            case Syntax.Keyword keyword ->
                keyword.word().equals("null")
                        ? new Expr.Literal(Type.NULL, null)
                        : new Expr.Literal(Type.BOOL, keyword.word());
            case Syntax.Operation operation -> new OperatorChecker(this).check(operation);
            case Syntax.Call call -> new CallChecker(this).check(call);
            case Syntax.Cast cast -> cast(cast);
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
        return scope.resolve(context, name.name(), () -> locate(name.range())).read();
    }

    private Expr number(Syntax.Numeral numeral) {
        String digits = numeral.digits();
        if (digits.toLowerCase(Locale.ROOT).contains("e")) {
            double value = Double.parseDouble(digits) + 0.0;
            return Double.isFinite(value)
                    ? new Expr.Literal(Type.DOUBLE, Double.toString(value))
                    : error(
                            Code.INVALID_CONSTANT,
                            numeral,
                            "this number is too large for a double",
                            "the largest is about 1.8e308");
        }
        BigDecimal value = digits.length() > 2 * Type.MAX_PRECISION ? null : new BigDecimal(digits);
        if (value == null || Math.max(value.precision(), value.scale()) > Type.MAX_PRECISION) {
            return error(
                    Code.INVALID_CONSTANT,
                    numeral,
                    "this number has more than " + Type.MAX_PRECISION + " digits",
                    "add e0 to make it a double");
        }
        int bits = digits.contains(".") ? Long.SIZE : value.toBigInteger().bitLength();
        Type type = bits < Integer.SIZE
                ? Type.INT
                : bits < Long.SIZE
                        ? Type.LONG
                        : Type.decimal(Math.max(value.precision(), value.scale() + 1), value.scale());
        return new Expr.Literal(type, value.toPlainString());
    }

    private Expr text(Syntax.Text text) {
        if (!text.hasEscapes() && (text.text().contains("\\t") || text.text().contains("\\n"))) {
            return error(
                    Code.PLAIN_ESCAPE,
                    text,
                    "a plain literal has no escapes, so this holds a backslash and a letter",
                    "for a tab or a line break write e" + written(text)
                            + "; for the backslash itself, double it there");
        }
        return new Expr.Literal(Type.STRING, text.text());
    }

    private Expr cast(Syntax.Cast cast) {
        Expr value = check(cast.operand());
        Type from = value.type();
        Type to = context.type(cast.type().name(), () -> locate(cast.type().range()));
        if (from.isError() || to.isError()) {
            return Expr.Literal.ERROR;
        }
        if (!canCast(from, to)) {
            return error(
                    Code.TYPE_MISMATCH,
                    cast,
                    article(from) + " cannot be cast to " + to,
                    from.isTime() || to.isTime()
                            ? "convert between times and numbers with epoch(t) and from_epoch(n)"
                            : "cast it to string first");
        }
        // A date that is written out is checked now; any other text that is cast may be meant to fail, under try.
        boolean isTypedLiteral = cast.type().range().start() == cast.range().start();
        if (isTypedLiteral || (Coercion.converts(value, to) && !Coercion.isTextConstant(value))) {
            return convert(value, to, cast.operand());
        }
        return from.equals(to) ? value : new Expr.Cast(Coercion.settled(value), to);
    }

    private static boolean canCast(Type from, Type to) {
        if (from.is(Type.Kind.LIST) && to.is(Type.Kind.LIST)) {
            return canCast(from.elementType(), to.elementType());
        }
        Predicate<Type> isNumeric = type -> type.isNumber() || type.is(Type.Kind.BOOL);
        return from.is(Type.Kind.STRING)
                || to.is(Type.Kind.STRING)
                || from.common(to).isPresent()
                || (isNumeric.test(from) && isNumeric.test(to));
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
                    Coercion.hint(values.get(odd).type(), before));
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
                        "write it year first, such as '2027-03-01' or '2027-03-01 15:03:00'");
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

    private Range locate(Range range) {
        return scalar.locate(context.source(), range.start(), range.end());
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
