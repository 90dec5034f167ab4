package dev.mapwright.codegen.emit;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.expression.Chains;
import dev.mapwright.codegen.expression.Expressions;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Target;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.output.OutputWriter;
import dev.mapwright.runtime.output.RoutePath;
import dev.mapwright.runtime.value.Utf8;
import java.util.List;

/** Writes a finished row to a job's outputs. Every output formats it before any writes it, so a bad row reaches none. */
final class SinkEmitter {
    private final TaskClass task;
    private final ClassBuilder members;

    SinkEmitter(TaskClass task) {
        this.task = task;
        this.members = task.members;
    }

    /** The name of the output that keeps rows for later jobs. */
    static String keptOutput(String kept) {
        return "rows of " + kept;
    }

    void emit(Frame frame, JobPlan.Sinks sinks) {
        boolean isOnly = sinks.targets().size() == 1 && sinks.keptAs() == null;
        Block writes = new Block();
        for (Target target : sinks.targets()) {
            task.comment(frame, target.origin());
            Java wanted = task.condition(frame, target.origin(), target.condition());
            if (isOnly) {
                frame.require(wanted);
                frame.block().add(format(frame, frame, target));
            } else {
                Java flag = wanted.isAtom() ? wanted : frame.local(Type.BOOL, "is for " + target.name(), wanted);
                writes.when(flag)
                        .add(format(frame, flag.is(Java.Plain.TRUE) ? frame : frame.in(new Block()), target, flag));
            }
        }
        String kept = sinks.keptAs();
        if (kept != null) {
            frame.block().comment("Kept for later jobs.", 0);
            TaskClass.write(
                    frame,
                    open(keptOutput(kept), "kept rows"),
                    TaskClass.values(frame, task.classes.plan().fieldsOf(kept)));
        }
        if (!writes.isEmpty()) {
            frame.block().comment("Nothing can fail any more, so the row goes to all of its outputs or to none.", 0);
            frame.block().addAll(writes);
        }
    }

    private Java open(String name, String variable) {
        return members.opened(OutputWriter.class, variable, TaskClass.TASK.invoke("output", Java.string(name)));
    }

    private Java format(Frame outside, Frame inside, Target target) {
        return format(outside, inside, target, Java.Plain.TRUE);
    }

    /** Formats the row where a flag holds, and returns the call that writes it. */
    private Java format(Frame outside, Frame inside, Target target, Java flag) {
        Java output = open(target.name(), target.name().equals("output") ? "output" : target.name() + " output");
        List<Value> values = TaskClass.values(inside, target.fields());
        task.blame(inside, target.origin(), null);
        Chains.putAll(inside, output.invoke("row"), values);
        Java write = output.invoke("write");
        if (!target.routes().isEmpty()) {
            Java route = flag.is(Java.Plain.TRUE)
                    ? members.local(outside.block(), ClassName.get(Utf8.class), "route")
                    : outside.local(Type.STRING, "route", Java.atom("null"));
            chooseRoute(inside, target.routes(), route);
            write = output.invoke("write", route);
        }
        if (!flag.is(Java.Plain.TRUE)) {
            outside.block().when(flag).addAll(inside.block());
        }
        return write;
    }

    private void chooseRoute(Frame start, List<Target.Route> rules, Java route) {
        Frame chain = start;
        for (int index = 0; index < rules.size(); index++) {
            Target.Route rule = rules.get(index);
            Frame testing = index == 0 ? chain : chain.in(new Block());
            boolean isLast = index == rules.size() - 1;
            Java condition = task.condition(testing, rule.origin(), rule.condition());
            Block body;
            if (index == 0) {
                body = isLast ? chain.block() : chain.block().open("if ($L)", condition);
            } else if (testing.block().isEmpty()) {
                body = isLast ? chain.block().next("else") : chain.block().next("else if ($L)", condition);
            } else {
                body = testing.block().open("if ($L)", condition);
                Block otherwise = chain.block().next("else");
                otherwise.addAll(testing.block());
                chain = testing.in(otherwise);
            }
            Frame chosen = chain.in(body);
            task.comment(chosen, rule.origin());
            Java path = path(chosen, rule);
            body.add("$L = $L", route, path);
        }
    }

    private Java path(Frame frame, Target.Route rule) {
        if (rule.path().size() == 1 && rule.path().getFirst() instanceof Expr.Literal literal) {
            return new Expressions(frame, "route").value(literal).code();
        }
        Java path = members.field(RoutePath.class, "route path").invoke("begin");
        rule.path().forEach(part -> Expressions.readFields(frame, part));
        task.blame(frame, rule.origin(), null);
        for (Expr part : rule.path()) {
            boolean isText = part.type().is(Type.Kind.STRING) && !part.isNullable();
            Value text =
                    new Expressions(frame, "route value").value(isText ? part : new Expr.Concat(List.of(part), true));
            path = path.invoke(part instanceof Expr.Literal ? "text" : "value", text.code());
        }
        return path.invoke("end");
    }
}
