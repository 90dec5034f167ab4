package dev.mapwright.codegen.expression;

import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compiles expressions in one frame. What cannot be a Java expression becomes statements in the frame's block. */
public final class Expressions {
    /** An operand longer than this gets a variable, which keeps lines readable and the compiler's recursion shallow. */
    private static final int MAX_OPERAND_LENGTH = 160;

    final Frame frame;
    /** What new variables are named after. */
    final String name;

    public Expressions(Frame frame, String name) {
        this.frame = frame;
        this.name = name;
    }

    Expressions in(Block nested) {
        return new Expressions(frame.in(nested), name);
    }

    /** Reads the fields that an expression uses, but for those only inside {@code try}, whose faults it must catch. */
    public static void readFields(Frame frame, Expr root) {
        Set<Field> locals = new HashSet<>();
        for (Deque<Expr> pending = new ArrayDeque<>(List.of(root)); !pending.isEmpty(); ) {
            Expr next = pending.pop();
            if (next instanceof Expr.Let let) {
                locals.add(let.local());
            }
            if (next instanceof Expr.Read(Field field) && !locals.contains(field)) {
                frame.get(field);
            } else if (!(next instanceof Expr.Try)) {
                next.operands().reversed().forEach(pending::push);
            }
        }
    }

    /** Whether evaluating it can make a bad record. */
    public static boolean canFail(Expr expr) {
        return switch (expr) {
            case Expr.Try _ -> false;
            case Expr.Arithmetic _ -> true;
            case Expr.Call call when call.function().method().canFail() -> true;
            case Expr.Cast cast when Conversions.canFail(cast.operand().type(), cast.type()) -> true;
            default -> expr.operands().stream().anyMatch(Expressions::canFail);
        };
    }

    public Value value(Expr expr) {
        return switch (expr) {
            case Expr.Literal literal -> Constants.of(frame.owner(), literal);
            case Expr.ParameterValue parameter -> Constants.of(frame.owner(), parameter);
            case Expr.Read read -> frame.get(read.field());
            case Expr.Call call -> new Calls(this).call(call);
            case Expr.Arithmetic arithmetic -> new Operators(this).arithmetic(arithmetic);
            case Expr.Comparison comparison -> new Operators(this).compare(comparison);
            case Expr.InSet set -> new Operators(this).inSet(set);
            case Expr.Cast cast -> new Conversions(this).cast(operand(cast.operand()), cast.type());
            case Expr.Concat concat -> new Conversions(this).concat(operands(concat.operands()), concat.skipsNulls());
            case Expr.ListOf list -> new Lists(this).listOf(operands(list.operands()), list.type());
            case Expr.Element element -> new Lists(this).element(operand(element.list()), operand(element.position()));
            case Expr.Case choice -> new Branches(this).choose(choice);
            case Expr.Coalesce coalesce -> new Branches(this).coalesce(coalesce);
            case Expr.Try attempt -> new Branches(this).attempt(attempt.operand());
            case Expr.Junction junction ->
                junction.isNullable()
                        ? new Branches(this).threeValued(junction)
                        : Value.of(Type.BOOL, test(junction, true));
            case Expr.IsNull isNull ->
                Value.of(Type.BOOL, held(isNull.operand()).present().negated());
            case Expr.Not not -> {
                Value operand = operand(not.operand());
                yield Value.from(List.of(operand), Type.BOOL, operand.code().negated());
            }
            case Expr.Let let -> value(bind(let));
        };
    }

    private Expr bind(Expr.Let let) {
        frame.define(let.local(), held(let.value()));
        return let.body();
    }

    /** A value that has been evaluated, and so can be used any number of times. */
    public Value held(Expr expr) {
        return frame.hold(value(expr), name);
    }

    Value operand(Expr expr) {
        Value value = value(expr);
        return value.code().isAtom() || value.code().text().length() <= MAX_OPERAND_LENGTH
                ? value
                : frame.hold(value, name);
    }

    List<Value> operands(List<Expr> exprs) {
        return exprs.stream().map(this::operand).toList();
    }

    /** A Java condition that holds when the expression is true, or with {@code wanted} false, when it is false. */
    public Java test(Expr expr, boolean wanted) {
        return switch (expr) {
            case Expr.Not not -> test(not.operand(), !wanted);
            case Expr.Let let -> test(bind(let), wanted);
            case Expr.Junction junction -> new Branches(this).test(junction, wanted);
            default -> {
                Value value = value(expr);
                yield Java.and(
                        value.present(), wanted ? value.code() : value.code().negated());
            }
        };
    }
}
