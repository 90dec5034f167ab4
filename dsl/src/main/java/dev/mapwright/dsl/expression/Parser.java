package dev.mapwright.dsl.expression;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.source.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** Parses an expression by SQL's precedence. Only a few words are reserved, so {@code end} or {@code order} can be fields. */
public final class Parser {
    private static final Set<String> RESERVED = Set.of("and", "or", "not", "case", "true", "false", "null");
    private static final Set<String> COMPARISONS = Set.of("=", "==", "!=", "<>", "<", "<=", ">", ">=");

    private final Tokens tokens;
    private boolean hasNames;
    private int depth;

    /** Throws {@link SyntaxException}, as the methods do. */
    public Parser(String text) {
        tokens = new Tokens(text);
    }

    public int tokenCount() {
        return tokens.count();
    }

    /** Whether what was parsed has a word that may name a field. */
    public boolean hasNames() {
        return hasNames;
    }

    public Syntax expression() {
        return finished(nested());
    }

    /** An expression that may end in {@code asc} or {@code desc}. */
    public Syntax.OrderKey orderKey() {
        return finished(nestedOrderKey());
    }

    private <T> T finished(T result) {
        tokens.expectEnd();
        return result;
    }

    private Syntax nested() {
        return deeper(() -> chain("or", () -> chain("and", this::negation)));
    }

    private Syntax deeper(Supplier<Syntax> rule) {
        int before = depth;
        deepen();
        Syntax parsed = rule.get();
        depth = before;
        return parsed;
    }

    private void deepen() {
        if (++depth > Limits.EXPRESSION_DEPTH) {
            throw new SyntaxException(
                    Code.LIMIT_EXCEEDED,
                    tokens.peek().range(),
                    "this expression is nested more than " + Limits.EXPRESSION_DEPTH + " deep",
                    "compute its inner parts as fields first");
        }
    }

    private Syntax chain(String operator, Supplier<Syntax> operand) {
        List<Syntax> operands = new ArrayList<>(List.of(operand.get()));
        Token first = tokens.peek();
        while (tokens.take(operator)) {
            operands.add(operand.get());
        }
        return operands.size() == 1
                ? operands.getFirst()
                : operation(operator, first, operands.getFirst().range(), operands);
    }

    private Syntax negation() {
        Token word = tokens.peek();
        return tokens.take("not") ? operation("not", word, word.range(), List.of(deeper(this::negation))) : nullTest();
    }

    private Syntax nullTest() {
        Syntax value = comparison();
        Token word = tokens.peek();
        if (!tokens.take("is")) {
            return value;
        }
        boolean isNegated = tokens.take("not");
        Token tested = tokens.peek();
        if (!tokens.take("null") && !tokens.take("true") && !tokens.take("false")) {
            throw tokens.unexpected(
                    "`null`", "`is` tests only for null, true and false; compare other values with = or !=");
        }
        return negated(
                isNegated,
                operation("is " + tested.text().toLowerCase(Locale.ROOT), word, value.range(), List.of(value)));
    }

    private Syntax comparison() {
        Syntax left = membership();
        Token symbol = tokens.peek();
        if (symbol.kind() != Token.Kind.SYMBOL || !COMPARISONS.contains(symbol.text())) {
            return left;
        }
        tokens.take();
        String operator = symbol.text().replace("==", "=").replace("<>", "!=");
        return operation(operator, symbol, left.range(), List.of(left, membership()));
    }

    private Syntax membership() {
        Syntax value = concatenation();
        boolean isNegated = tokens.take("not");
        Token word = tokens.peek();
        List<Syntax> operands = new ArrayList<>(List.of(value));
        if (tokens.take("in")) {
            tokens.expect("(", "write the values in parentheses; to search a list, call list_contains(list, value)");
            operands.addAll(commaList(this::nested));
            tokens.expect(")", "put commas between the values, and close the parenthesis");
        } else if (tokens.take("between")) {
            operands.add(concatenation());
            tokens.expect("and", "write x between LOW and HIGH");
            operands.add(concatenation());
        } else if (tokens.take("like")) {
            operands.add(concatenation());
        } else if (isNegated) {
            throw tokens.unexpected("`in`, `between` or `like`", "write `is not null` to test for null");
        } else {
            return value;
        }
        return negated(isNegated, operation(word.text().toLowerCase(Locale.ROOT), word, value.range(), operands));
    }

    private static Syntax negated(boolean isNegated, Syntax.Operation operation) {
        return isNegated
                ? new Syntax.Operation(operation.range(), "not", operation.operatorRange(), List.of(operation))
                : operation;
    }

    private Syntax concatenation() {
        return chain(
                "||", () -> leftToRight(List.of("+", "-"), () -> leftToRight(List.of("*", "/", "%"), this::signed)));
    }

    private Syntax leftToRight(List<String> symbols, Supplier<Syntax> operand) {
        Syntax left = operand.get();
        while (symbols.stream().anyMatch(tokens.peek()::is)) {
            Token symbol = tokens.take();
            left = operation(symbol.text(), symbol, left.range(), List.of(left, operand.get()));
        }
        return left;
    }

    private Syntax signed() {
        Token sign = tokens.peek();
        if (!tokens.take("-") && !tokens.take("+")) {
            return postfixed();
        }
        Syntax operand = deeper(this::signed);
        if (operand instanceof Syntax.Numeral(Range range, String digits) && !digits.startsWith("-")) {
            return new Syntax.Numeral(sign.range().to(range), sign.is("-") ? "-" + digits : digits);
        }
        return operation(sign.is("-") ? "negate" : "plus", sign, sign.range(), List.of(operand));
    }

    private Syntax postfixed() {
        Syntax value = primary();
        int before = depth;
        for (Token symbol = tokens.peek(); tokens.take("[") || tokens.take("::"); symbol = tokens.peek()) {
            deepen();
            if (symbol.is("[")) {
                Syntax position = nested();
                tokens.expect("]", "close the bracket; for part of a list, call slice(list, from, to)");
                value = operation("[]", symbol, value.range(), List.of(value, position));
            } else {
                Syntax.Name type = tokens.typeName();
                value = new Syntax.Cast(tokens.since(value.range()), value, type);
            }
        }
        depth = before;
        return value;
    }

    private Syntax primary() {
        Token token = tokens.peek();
        if (tokens.take("(")) {
            Syntax inner = nested();
            tokens.expect(")", "close the parenthesis");
            return inner;
        }
        if (tokens.take("[")) {
            List<Syntax> elements = tokens.peek().is("]") ? List.of() : commaList(this::nested);
            tokens.expect("]", "put commas between the elements, and close the bracket");
            return new Syntax.ListOf(tokens.since(token.range()), elements);
        }
        if (token.kind() == Token.Kind.SYMBOL
                || token.kind() == Token.Kind.END
                || token.is("and")
                || token.is("or")
                || token.is("not")) {
            throw tokens.unexpected("a value", "a field, number, 'text' or call is missing here");
        }
        tokens.take();
        return switch (token.kind()) {
            case NUMBER -> new Syntax.Numeral(token.range(), token.text());
            case TEXT, ESCAPED_TEXT ->
                new Syntax.Text(token.range(), token.text(), token.kind() == Token.Kind.ESCAPED_TEXT);
            case PARAMETER -> new Syntax.ParameterName(token.range(), token.text());
            case WORD -> word(token);
            default -> new Syntax.Name(token.range(), token.text());
        };
    }

    private Syntax word(Token token) {
        Syntax.Name name = new Syntax.Name(token.range(), token.text());
        String word = token.text().toLowerCase(Locale.ROOT);
        if (RESERVED.contains(word)) {
            return word.equals("case") ? caseOf(token) : new Syntax.Keyword(token.range(), word);
        }
        if ((word.equals("date") || word.equals("timestamp")) && tokens.peek().kind() == Token.Kind.TEXT) {
            Syntax text = primary();
            return new Syntax.Cast(tokens.since(token.range()), text, name);
        }
        if (!tokens.take("(")) {
            hasNames = true;
            return name;
        }
        return word.equals("cast") ? cast(token) : call(name);
    }

    private Syntax cast(Token start) {
        Syntax operand = nested();
        tokens.expect("as", "write cast(x as TYPE)");
        Syntax.Name type = tokens.typeName();
        tokens.expect(")", "write cast(x as TYPE)");
        return new Syntax.Cast(tokens.since(start.range()), operand, type);
    }

    private Syntax call(Syntax.Name function) {
        boolean isDistinct =
                tokens.peek().is("distinct") && !tokens.peekFurther().is(")") && tokens.take("distinct");
        boolean isStar = function.name().equalsIgnoreCase("count") && !isDistinct && tokens.take("*");
        List<Syntax> arguments = isStar || tokens.peek().is(")") ? List.of() : commaList(this::nested);
        List<Syntax.OrderKey> order = List.of();
        if (tokens.take("order")) {
            tokens.expect("by", "write order by KEY");
            order = commaList(this::nestedOrderKey);
        }
        tokens.expect(")", "put commas between the arguments, and close the parenthesis");
        return new Syntax.Call(tokens.since(function.range()), function, arguments, isDistinct, order);
    }

    private Syntax.OrderKey nestedOrderKey() {
        Syntax value = nested();
        return new Syntax.OrderKey(value, !tokens.take("asc") && tokens.take("desc"));
    }

    private Syntax caseOf(Token start) {
        String usage = "write case when CONDITION then A else B end";
        Syntax subject = tokens.peek().is("when") ? null : nested();
        List<Syntax> conditions = new ArrayList<>();
        List<Syntax> results = new ArrayList<>();
        tokens.expect("when", usage);
        do {
            conditions.add(nested());
            tokens.expect("then", usage);
            results.add(nested());
        } while (tokens.take("when"));
        Syntax otherwise = tokens.take("else") ? nested() : null;
        tokens.expect("end", usage);
        return new Syntax.Case(tokens.since(start.range()), subject, conditions, results, otherwise);
    }

    private <T> List<T> commaList(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (tokens.take(","));
        return items;
    }

    private Syntax.Operation operation(String operator, Token symbol, Range start, List<Syntax> operands) {
        return new Syntax.Operation(tokens.since(start), operator, symbol.range(), operands);
    }
}
