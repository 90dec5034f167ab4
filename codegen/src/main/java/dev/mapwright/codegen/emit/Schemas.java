package dev.mapwright.codegen.emit;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.mapwright.codegen.expression.JavaTypes;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Comments;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Schema;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Code for the runtime's descriptions of rows. */
final class Schemas {
    private static final int MAX_INLINE_COLUMNS = 40;

    private Schemas() {}

    static Java of(List<Ordering> columns) {
        List<CodeBlock> parts = columns.stream()
                .map(column -> Java.format(
                        "$T.of($S, $L)$L",
                        Column.class,
                        column.field().name(),
                        JavaTypes.fieldType(column.field().type()),
                        column.isDescending() ? ".descending()" : ""))
                .toList();
        return Java.call("$T.of($L$L)", Schema.class, parts.size() > 1 ? "\n" : "", CodeBlock.join(parts, ",\n"));
    }

    static Java ofFields(List<Field> fields) {
        return of(Ordering.ascending(fields));
    }

    /** The same for a task's class, where a long one gets a method so that no initializer grows too large. */
    static Java in(ClassBuilder owner, String name, List<Ordering> columns) {
        if (columns.size() <= MAX_INLINE_COLUMNS) {
            return of(columns);
        }
        String method = owner.names().variable(name + " fields");
        owner.addHelper(method(method, columns).addModifiers(Modifier.PRIVATE).build());
        return Java.call("$L()", method);
    }

    static MethodSpec.Builder method(String name, List<Ordering> columns) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.STATIC)
                .returns(Schema.class)
                .addStatement("return $L", of(columns).code());
    }

    /** Fields for Javadoc, such as {@code word, count desc}. */
    static String describe(List<?> fields) {
        int shown = Math.min(fields.size(), MAX_INLINE_COLUMNS / 2);
        return fields.isEmpty()
                ? "no fields"
                : Comments.javadoc(fields.stream()
                                .limit(shown)
                                .map(Object::toString)
                                .collect(joining(", ")))
                        + (shown < fields.size() ? " and " + (fields.size() - shown) + " more" : "");
    }
}
