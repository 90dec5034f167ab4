package dev.mapwright.dsl.expression;

import static java.util.stream.Collectors.joining;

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

    private final List<Token> tokens;
    private int next;
    private int depth;

    /** Throws {@link SyntaxException}, as the methods do. */
    public Parser(String text) {
        tokens = Lexer.tokens(text);
    }

    public int tokenCount() {
        return tokens.size();
    }

    public Syntax expression() {
        return finished(nested());
    }

    /** An expression that may end in {@code asc} or {@code desc}. */
    public Syntax.OrderKey orderKey() {
        return finished(nestedOrderKey());
    }

    private <T> T finished(T result) {
        if (peek().kind() != Token.Kind.END) {
            throw unexpected(
                    "an operator or the end",
                    COMPARISONS.contains(peek().text())
                            ? "join two comparisons with `and`, or use `between`"
                            : "put an operator between values, text in single quotes, and a name with blanks in backquotes");
        }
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
                    peek().range(),
                    "this expression is nested more than " + Limits.EXPRESSION_DEPTH + " deep",
                    "compute its inner parts as fields first");
        }
    }

    private Syntax chain(String operator, Supplier<Syntax> operand) {
        List<Syntax> operands = new ArrayList<>(List.of(operand.get()));
        Token first = peek();
        while (take(operator)) {
            operands.add(operand.get());
        }
        return operands.size() == 1
                ? operands.getFirst()
                : operation(operator, first, operands.getFirst().range(), operands);
    }

    private Syntax negation() {
        Token word = peek();
        return take("not") ? operation("not", word, word.range(), List.of(deeper(this::negation))) : nullTest();
    }

    private Syntax nullTest() {
        Syntax value = comparison();
        Token word = peek();
        if (!take("is")) {
            return value;
        }
        boolean isNegated = take("not");
        Token tested = peek();
        if (!take("null") && !take("true") && !take("false")) {
            throw unexpected("`null`", "`is` tests only for null, true and false; compare other values with = or !=");
        }
        return negated(
                isNegated,
                operation("is " + tested.text().toLowerCase(Locale.ROOT), word, value.range(), List.of(value)));
    }

    private Syntax comparison() {
        Syntax left = membership();
        Token symbol = peek();
        if (symbol.kind() != Token.Kind.SYMBOL || !COMPARISONS.contains(symbol.text())) {
            return left;
        }
        next++;
        String operator = symbol.text().replace("==", "=").replace("<>", "!=");
        return operation(operator, symbol, left.range(), List.of(left, membership()));
    }

    private Syntax membership() {
        Syntax value = concatenation();
        boolean isNegated = take("not");
        Token word = peek();
        List<Syntax> operands = new ArrayList<>(List.of(value));
        if (take("in")) {
            expect("(", "write the values in parentheses; to search a list, call list_contains(list, value)");
            operands.addAll(commaList(this::nested));
            expect(")", "put commas between the values, and close the parenthesis");
        } else if (take("between")) {
            operands.add(concatenation());
            expect("and", "write x between LOW and HIGH");
            operands.add(concatenation());
        } else if (take("like")) {
            operands.add(concatenation());
        } else if (isNegated) {
            throw unexpected("`in`, `between` or `like`", "write `is not null` to test for null");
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
        while (symbols.stream().anyMatch(peek()::is)) {
            Token symbol = tokens.get(next++);
            left = operation(symbol.text(), symbol, left.range(), List.of(left, operand.get()));
        }
        return left;
    }

    private Syntax signed() {
        Token sign = peek();
        if (!take("-") && !take("+")) {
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
        for (Token symbol = peek(); take("[") || take("::"); symbol = peek()) {
            deepen();
            if (symbol.is("[")) {
                Syntax position = nested();
                expect("]", "close the bracket; for part of a list, call slice(list, from, to)");
                value = operation("[]", symbol, value.range(), List.of(value, position));
            } else {
                Syntax.Name type = typeName();
                value = new Syntax.Cast(since(value.range()), value, type);
            }
        }
        depth = before;
        return value;
    }

    private Syntax primary() {
        Token token = peek();
        if (take("(")) {
            Syntax inner = nested();
            expect(")", "close the parenthesis");
            return inner;
        }
        if (take("[")) {
            List<Syntax> elements = peek().is("]") ? List.of() : commaList(this::nested);
            expect("]", "put commas between the elements, and close the bracket");
            return new Syntax.ListOf(since(token.range()), elements);
        }
        if (token.kind() == Token.Kind.SYMBOL
                || token.kind() == Token.Kind.END
                || token.is("and")
                || token.is("or")
                || token.is("not")) {
            throw unexpected("a value", "a field, number, 'text' or call is missing here");
        }
        next++;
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
        if ((word.equals("date") || word.equals("timestamp")) && peek().kind() == Token.Kind.TEXT) {
            Syntax text = primary();
            return new Syntax.Cast(since(token.range()), text, name);
        }
        if (!take("(")) {
            return name;
        }
        return word.equals("cast") ? cast(token) : call(name);
    }

    private Syntax cast(Token start) {
        Syntax operand = nested();
        expect("as", "write cast(x as TYPE)");
        Syntax.Name type = typeName();
        expect(")", "write cast(x as TYPE)");
        return new Syntax.Cast(since(start.range()), operand, type);
    }

    /** Takes a type's tokens as they stand; the checker says whether they are one. */
    private Syntax.Name typeName() {
        Token first = peek();
        if (first.kind() != Token.Kind.WORD) {
            throw unexpected("a type", "name a type, such as int or decimal(8,2)");
        }
        int start = next++;
        for (int open = peek().is("(") || (first.is("list") && peek().is("<")) ? -1 : 0;
                open != 0 && peek().kind() != Token.Kind.END;
                next++) {
            open = Math.max(open, 0)
                    + (peek().is("(") || peek().is("<") ? 1 : peek().is(")") || peek().is(">") ? -1 : 0);
        }
        return new Syntax.Name(
                since(first.range()),
                tokens.subList(start, next).stream().map(Token::text).collect(joining()));
    }

    private Syntax call(Syntax.Name function) {
        boolean isDistinct = peek().is("distinct") && !tokens.get(next + 1).is(")") && take("distinct");
        boolean isStar = function.name().equalsIgnoreCase("count") && !isDistinct && take("*");
        List<Syntax> arguments = isStar || peek().is(")") ? List.of() : commaList(this::nested);
        List<Syntax.OrderKey> order = List.of();
        if (take("order")) {
            expect("by", "write order by KEY");
            order = commaList(this::nestedOrderKey);
        }
        expect(")", "put commas between the arguments, and close the parenthesis");
        return new Syntax.Call(since(function.range()), function, arguments, isDistinct, order);
    }

    private Syntax.OrderKey nestedOrderKey() {
        Syntax value = nested();
        return new Syntax.OrderKey(value, !take("asc") && take("desc"));
    }

    private Syntax caseOf(Token start) {
        String usage = "write case when CONDITION then A else B end";
        Syntax subject = peek().is("when") ? null : nested();
        List<Syntax> conditions = new ArrayList<>();
        List<Syntax> results = new ArrayList<>();
        expect("when", usage);
        do {
            conditions.add(nested());
            expect("then", usage);
            results.add(nested());
        } while (take("when"));
        Syntax otherwise = take("else") ? nested() : null;
        expect("end", usage);
        return new Syntax.Case(since(start.range()), subject, conditions, results, otherwise);
    }

    private <T> List<T> commaList(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (take(","));
        return items;
    }

    private Syntax.Operation operation(String operator, Token symbol, Range start, List<Syntax> operands) {
        return new Syntax.Operation(since(start), operator, symbol.range(), operands);
    }

    private Range since(Range start) {
        return start.to(tokens.get(next - 1).range());
    }

    private Token peek() {
        return tokens.get(next);
    }

    private boolean take(String wanted) {
        boolean isThere = peek().is(wanted);
        next += isThere ? 1 : 0;
        return isThere;
    }

    private void expect(String wanted, String hint) {
        if (!take(wanted)) {
            throw unexpected("`" + wanted + "`", hint);
        }
    }

    private SyntaxException unexpected(String wanted, String hint) {
        return new SyntaxException(peek().range(), "expected " + wanted + ", but found " + peek().describe(), hint);
    }
}
