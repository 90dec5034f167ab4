package dev.mapwright.codegen.expression;

import com.palantir.javapoet.TypeName;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.value.BadRecordException;
import java.util.ArrayList;
import java.util.List;

/** The expressions that evaluate some of their operands only sometimes. */
final class Branches {
    private static final int MAX_CONDITIONALS = 2;

    /** A condition and its result, each with the statements that it needs first. */
    private record Branch(Block before, Java condition, Block body, Value result) {}

    private final Expressions outer;
    private final Frame frame;

    Branches(Expressions outer) {
        this.outer = outer;
        this.frame = outer.frame;
    }

    Value choose(Expr.Case choice) {
        List<Branch> branches = new ArrayList<>();
        Expressions current = outer;
        for (int index = 0; index < choice.results().size(); index++) {
            Block before = new Block();
            Block body = new Block();
            // What one condition defines stays in scope for those after it.
            current = current.in(before);
            Java condition = index < choice.conditions().size()
                    ? current.test(choice.conditions().get(index), true)
                    : Java.Plain.TRUE;
            branches.add(new Branch(
                    before,
                    condition,
                    body,
                    current.in(body).operand(choice.results().get(index))));
            current = before.isEmpty() ? outer : current;
        }
        return firstOf(branches, choice.type());
    }

    Value coalesce(Expr.Coalesce coalesce) {
        List<Branch> branches = new ArrayList<>();
        for (Expr operand : coalesce.operands()) {
            Block before = new Block();
            Value value = outer.in(before).operand(operand);
            boolean isLast = branches.size() == coalesce.operands().size() - 1;
            branches.add(
                    isLast
                            ? new Branch(new Block(), Java.Plain.TRUE, before, value)
                            : new Branch(before, value.present(), new Block(), value.known()));
        }
        return firstOf(branches, coalesce.type());
    }

    private Value firstOf(List<Branch> all, Type type) {
        List<Branch> branches = reachable(all);
        frame.block().addAll(branches.getFirst().before());
        if (branches.size() == 1) {
            frame.block().addAll(branches.getFirst().body());
            return branches.getFirst().result();
        }
        boolean isNullable =
                branches.stream().anyMatch(branch -> !branch.result().isAlwaysPresent());
        boolean needsStatements = branches.stream()
                        .anyMatch(branch -> !branch.body().isEmpty())
                || branches.stream().skip(1).anyMatch(branch -> !branch.before().isEmpty());
        if (isNullable || needsStatements || branches.size() > MAX_CONDITIONALS + 1) {
            return ifElse(branches, type, isNullable);
        }
        Java code = branches.getLast().result().code();
        for (Branch branch : branches.subList(0, branches.size() - 1).reversed()) {
            code = Java.conditional(branch.condition(), branch.result().code(), code);
        }
        return Value.of(type, code);
    }

    /** Leaves out the branches that constants rule out. The last that is left always holds. */
    private static List<Branch> reachable(List<Branch> branches) {
        List<Branch> kept = new ArrayList<>();
        for (Branch branch : branches) {
            if (!branch.condition().is(Java.Plain.FALSE)) {
                kept.add(branch);
            }
            if (branch.condition().is(Java.Plain.TRUE)) {
                break;
            }
        }
        return kept;
    }

    private Value ifElse(List<Branch> branches, Type type, boolean isNullable) {
        Value result = declare(type, isNullable);
        Block chain = frame.block();
        for (int index = 0; index < branches.size(); index++) {
            Branch branch = branches.get(index);
            boolean isLast = index == branches.size() - 1;
            Block body;
            if (index == 0) {
                body = chain.open("if ($L)", branch.condition());
            } else if (branch.before().isEmpty() && !isLast) {
                body = chain.next("else if ($L)", branch.condition());
            } else {
                chain = chain.next("else");
                chain.addAll(branch.before());
                body = chain.when(branch.condition());
            }
            body.addAll(branch.body());
            assign(body, result, branch.result());
        }
        return result;
    }

    private Value declare(Type type, boolean isNullable) {
        Java variable = frame.owner().local(frame.block(), JavaTypes.of(type), outer.name);
        return new Value(
                type,
                variable,
                !isNullable
                        ? Java.Plain.TRUE
                        : JavaTypes.isPrimitive(type)
                                ? frame.owner().local(frame.block(), TypeName.BOOLEAN, "has " + outer.name)
                                : Java.isNotNull(variable));
    }

    private static void assign(Block block, Value variables, Value value) {
        block.add("$L = $L", variables.code(), value.orFiller());
        if (JavaTypes.isPrimitive(value.type()) && !variables.isAlwaysPresent()) {
            block.add("$L = $L", variables.present(), value.present());
        }
    }

    Value attempt(Expr operand) {
        Value result = declare(operand.type(), true);
        Block body = frame.block().open("try");
        Expressions inside = outer.in(body);
        Expressions.readFields(inside.frame, operand);
        assign(body, result, inside.value(operand));
        assign(
                frame.block()
                        .next(
                                "catch ($T $L)",
                                BadRecordException.class,
                                frame.owner().names().variable("ignored")),
                result,
                Value.nullOf(operand.type()));
        return result;
    }

    Java test(Expr.Junction junction, boolean wanted) {
        boolean needsAll = junction.isAnd() == wanted;
        List<Java> conditions =
                new ArrayList<>(List.of(outer.test(junction.operands().getFirst(), wanted)));
        for (Expr operand : junction.operands().subList(1, junction.operands().size())) {
            Block before = new Block();
            Java condition = outer.in(before).test(operand, wanted);
            if (before.isEmpty()) {
                conditions.add(condition);
                continue;
            }
            Java soFar = frame.local(Type.BOOL, "holds", Java.junction(needsAll, conditions));
            Block undecided = frame.block().when(needsAll ? soFar : soFar.negated());
            undecided.addAll(before);
            undecided.add("$L = $L", soFar, condition);
            conditions = new ArrayList<>(List.of(soFar));
        }
        return Java.junction(needsAll, conditions);
    }

    private static Java decides(Expr.Junction junction, Value operand) {
        return Java.and(operand.present(), junction.isAnd() ? operand.code().negated() : operand.code());
    }

    /** One false operand decides an {@code and}, and one true an {@code or}; else any null makes it null. */
    Value threeValued(Expr.Junction junction) {
        Value first = outer.value(junction.operands().getFirst());
        Java decided = frame.local(Type.BOOL, "is decided", decides(junction, first));
        Java unknown = frame.local(Type.BOOL, "saw null", first.present().negated());
        for (Expr operand : junction.operands().subList(1, junction.operands().size())) {
            Block undecided = frame.block().when(decided.negated());
            Value value = outer.in(undecided).value(operand);
            undecided.add("$L = $L", decided, decides(junction, value));
            if (!value.isAlwaysPresent()) {
                undecided.add("$L |= $L", unknown, value.present().negated());
            }
        }
        return new Value(
                Type.BOOL,
                junction.isAnd() ? decided.negated() : decided,
                Java.junction(false, List.of(decided, unknown.negated())));
    }
}
