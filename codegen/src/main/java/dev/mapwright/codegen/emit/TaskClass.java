package dev.mapwright.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.mapwright.codegen.expression.Chains;
import dev.mapwright.codegen.expression.Expressions;
import dev.mapwright.codegen.expression.Frame;
import dev.mapwright.codegen.expression.Value;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.runtime.task.Task;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** One Mapper or Reducer under construction, with what the code of every step needs. */
final class TaskClass {
    static final Java TASK = Java.atom("task");

    /** Parameters, inherited methods, shared constants, and the starts of packages that code may have to name. */
    private static final List<String> RESERVED = List.of(
            "task",
            "row",
            "key",
            "fault",
            "KEY",
            "ROW",
            "LEFT_ROW",
            "RIGHT_ROW",
            "CURRENT",
            "java",
            "dev",
            "org",
            "jobs");

    final JobClasses classes;
    final ClassBuilder members;
    final Block body = new Block();

    private TaskClass(JobClasses classes, boolean isWide) {
        this.classes = classes;
        Stream<String> userPackages = classes.plan().spec().userCode().functions().stream()
                .map(function -> function.signature().method().className().replaceFirst("\\..*", ""));
        members =
                new ClassBuilder(Stream.concat(RESERVED.stream(), userPackages).toList(), isWide);
    }

    /** Builds a class whose main method takes one row; again as a wide one if that method is too long. */
    static TypeSpec build(
            JobClasses classes,
            TypeSpec.Builder type,
            String method,
            Class<?> rowType,
            String rowName,
            BiConsumer<TaskClass, Frame> content) {
        for (boolean isWide = false; ; isWide = true) {
            TaskClass task = new TaskClass(classes, isWide);
            if (isWide) {
                task.task();
                task.members.keepParameter(rowType, rowName, task.body);
            }
            content.accept(task, new Frame(task.members, task.body));
            if (!task.members.isTooLong(task.body)) {
                return task.members.build(
                        type.addModifiers(Modifier.PUBLIC, Modifier.FINAL),
                        override("open", Task.class, "task"),
                        override(method, rowType, rowName),
                        task.body);
            }
        }
    }

    private static MethodSpec.Builder override(String name, Class<?> parameterType, String parameter) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addParameter(parameterType, parameter)
                .addException(IOException.class);
    }

    /** The task, for code outside {@code open}. */
    Java task() {
        return members.once("task", () -> {
            members.keepParameter(Task.class, "task", members.openMethod());
            return TASK;
        });
    }

    void comment(Frame frame, Origin origin) {
        frame.block().comment(classes.quote(origin), origin.line());
    }

    /** Reads the fields of expressions, and then, if they can fail, names the line and the field to blame. */
    Expressions prepare(Frame frame, Origin origin, List<Expr> values, String name, boolean namesField) {
        values.forEach(value -> Expressions.readFields(frame, value));
        if (values.stream().anyMatch(Expressions::canFail)) {
            blame(frame, origin, namesField ? name : null);
        }
        return new Expressions(frame, name);
    }

    Java condition(Frame frame, Origin origin, Expr condition) {
        return prepare(frame, origin, List.of(condition), "value", false).test(condition, true);
    }

    void blame(Frame frame, Origin origin, @Nullable String field) {
        frame.block().add("atLine($L$L)", origin.line(), field == null ? "" : CodeBlock.of(", $S", field));
    }

    /** The frame for a loop's body. When bad records are skipped, one that fails ends only its own turn. */
    Frame eachRow(Frame frame, Block loop, @Nullable Java spooledRow) {
        if (!classes.plan().spec().badRecords().areSkipped()) {
            return frame.in(loop);
        }
        Block attempt = loop.open("try");
        loop.next("catch ($T fault)", BadRecordException.class)
                .add("reject(fault$L)", spooledRow == null ? "" : Java.format(", $L", spooledRow));
        return frame.in(attempt);
    }

    /** Fills and writes a row of a RowSink. */
    static void write(Frame frame, Java sink, List<Value> values) {
        Chains.putAll(frame, sink.invoke("row"), values);
        frame.block().add(sink.invoke("write"));
    }

    static List<Value> values(Frame frame, List<Field> fields) {
        return fields.stream().map(frame::get).toList();
    }

    static void defineAll(Frame frame, Java row, List<Field> fields) {
        for (int index = 0; index < fields.size(); index++) {
            frame.defineInRow(fields.get(index), row, index);
        }
    }

    static List<Field> fieldsOf(List<Ordering> columns) {
        return columns.stream().map(Ordering::field).toList();
    }
}
