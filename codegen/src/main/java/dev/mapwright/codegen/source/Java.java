package dev.mapwright.codegen.source;

import com.palantir.javapoet.CodeBlock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Java expression that knows its precedence, so that it gets only the parentheses it needs, and its own negation. */
public sealed interface Java {
    /** How tightly an expression binds, from the loosest. */
    enum Binding {
        CONDITIONAL,
        OR,
        AND,
        COMPARISON,
        ARITHMETIC,
        UNARY,
        CALL,
        ATOM
    }

    CodeBlock code();

    Binding binding();

    Java negated();

    /** Any expression but {@code &&} and {@code ||}. {@code opposite} is its negation, if that reads better than a {@code !}. */
    record Plain(CodeBlock code, Binding binding, @Nullable Java opposite) implements Java {
        public static final Java TRUE = atom("true");
        public static final Java FALSE = atom("false");

        @Override
        public Java negated() {
            if (is(TRUE) || is(FALSE)) {
                return is(TRUE) ? FALSE : TRUE;
            }
            return opposite == null
                    ? new Plain(CodeBlock.of("!$L", within(Binding.UNARY)), Binding.UNARY, this)
                    : new Plain(opposite.code(), opposite.binding(), this);
        }
    }

    /** Conditions joined by {@code &&}, or else by {@code ||}. */
    record Junction(boolean isAnd, List<Java> parts) implements Java {
        @Override
        public CodeBlock code() {
            // An && inside an || needs no parentheses, but reads better with them.
            return CodeBlock.join(
                    parts.stream().map(part -> part.within(Binding.COMPARISON)).toList(), isAnd ? "$W&& " : "$W|| ");
        }

        @Override
        public Binding binding() {
            return isAnd ? Binding.AND : Binding.OR;
        }

        @Override
        public Java negated() {
            return new Junction(!isAnd, parts.stream().map(Java::negated).toList());
        }
    }

    /** The code, in parentheses if it binds more loosely than its place needs. */
    default CodeBlock within(Binding needed) {
        return binding().compareTo(needed) < 0 ? CodeBlock.of("($L)", code()) : code();
    }

    /** Whether it is a name or a literal, which can be repeated freely. */
    default boolean isAtom() {
        return binding() == Binding.ATOM;
    }

    default boolean is(Java other) {
        return binding() == other.binding() && text().equals(other.text());
    }

    default String text() {
        return textOf(code());
    }

    /** A CodeBlock's own toString, and so its equals, drops what follows its last place to wrap. */
    static String textOf(CodeBlock code) {
        return CodeBlock.of("$L\n", code).toString();
    }

    /** Calls a method on this. */
    default Java invoke(String method, Java... arguments) {
        return call("$L.$L($L)", within(Binding.CALL), method, arguments(List.of(arguments)));
    }

    static Java atom(String name) {
        return new Plain(CodeBlock.of("$L", name), Binding.ATOM, null);
    }

    static Java number(long value) {
        return atom(Long.toString(value));
    }

    static Java string(String text) {
        return new Plain(CodeBlock.of("$S", text), Binding.ATOM, null);
    }

    /** A call, a field access or the like, in JavaPoet's format. */
    static Java call(String format, Object... arguments) {
        return of(Binding.CALL, format, arguments);
    }

    static Java callStatic(Class<?> owner, String method, Java... arguments) {
        return call("$T.$L($L)", owner, method, arguments(List.of(arguments)));
    }

    static Java of(Binding binding, String format, Object... arguments) {
        return new Plain(format(format, arguments), binding, null);
    }

    /** JavaPoet's formatting, with these expressions allowed as {@code $L} arguments. */
    static CodeBlock format(String format, Object... arguments) {
        return CodeBlock.of(
                format,
                Stream.of(arguments)
                        .map(argument -> argument instanceof Java java ? java.code() : argument)
                        .toArray());
    }

    static CodeBlock arguments(List<Java> arguments) {
        return CodeBlock.join(arguments.stream().map(Java::code).toList(), ",$W");
    }

    /** A comparison by an operator, whose negation uses the opposite one. */
    static Java compare(Java left, String operator, String opposite, Java right) {
        Function<String, CodeBlock> with = symbol ->
                CodeBlock.of("$L $L $L", left.within(Binding.ARITHMETIC), symbol, right.within(Binding.ARITHMETIC));
        return new Plain(
                with.apply(operator), Binding.COMPARISON, new Plain(with.apply(opposite), Binding.COMPARISON, null));
    }

    static Java isNotNull(Java reference) {
        return compare(reference, "!=", "==", atom("null"));
    }

    static Java conditional(Java condition, Java whenTrue, Java otherwise) {
        if (condition.is(Plain.TRUE) || condition.is(Plain.FALSE)) {
            return condition.is(Plain.TRUE) ? whenTrue : otherwise;
        }
        if (whenTrue.is(Plain.TRUE) && otherwise.is(Plain.FALSE)) {
            return condition;
        }
        return of(
                Binding.CONDITIONAL,
                "$L$W? $L$W: $L",
                condition.within(Binding.OR),
                whenTrue.within(Binding.OR),
                otherwise);
    }

    static Java and(Java left, Java right) {
        return junction(true, List.of(left, right));
    }

    /** Joins conditions, less those that are repeated or cannot matter. */
    static Java junction(boolean isAnd, List<Java> conditions) {
        Java neutral = isAnd ? Plain.TRUE : Plain.FALSE;
        Map<String, Java> parts = new LinkedHashMap<>();
        for (Java written : conditions) {
            Java condition = withoutKnown(isAnd, written, parts.keySet());
            if (condition.is(neutral.negated())) {
                return condition;
            }
            condition.parts(isAnd).stream()
                    .filter(part -> !part.is(neutral))
                    .forEach(part -> parts.putIfAbsent(part.text(), part));
        }
        List<Java> kept = List.copyOf(parts.values());
        return kept.isEmpty() ? neutral : kept.size() == 1 ? kept.getFirst() : factored(isAnd, kept);
    }

    /** Writes {@code !a || (a && b)} as {@code !a || b}: a part is reached only where those before it did not decide. */
    private static Java withoutKnown(boolean isAnd, Java condition, Set<String> before) {
        List<Java> terms = condition.parts(!isAnd);
        List<Java> unknown = terms.stream()
                .filter(term -> !before.contains(term.negated().text()))
                .toList();
        return unknown.isEmpty() || unknown.size() == terms.size() ? condition : junction(!isAnd, unknown);
    }

    /** Writes {@code (a && b) || (a && c)} as {@code a && (b || c)}, and the same with the operators swapped. */
    private static Java factored(boolean isAnd, List<Java> parts) {
        List<List<Java>> inner = parts.stream().map(part -> part.parts(!isAnd)).toList();
        Java shared = inner.getFirst().getFirst();
        if (!inner.stream()
                .allMatch(terms -> terms.size() > 1 && terms.getFirst().is(shared))) {
            return new Junction(isAnd, parts);
        }
        return junction(
                !isAnd,
                List.of(
                        shared,
                        junction(
                                isAnd,
                                inner.stream()
                                        .map(terms -> junction(!isAnd, terms.subList(1, terms.size())))
                                        .toList())));
    }

    /** The conditions that this joins by {@code &&}, or else by {@code ||}; that may be just itself. */
    default List<Java> parts(boolean isAnd) {
        return this instanceof Junction junction && junction.isAnd() == isAnd ? junction.parts() : List.of(this);
    }
}
