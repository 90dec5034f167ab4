package dev.mapwright.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.Locale;

/** How each type of the language is held in generated code. */
public final class JavaTypes {
    private JavaTypes() {}

    public static TypeName of(Type type) {
        return switch (type.kind()) {
            case STRING -> ClassName.get(Utf8.class);
            case INT, DATE -> TypeName.INT;
            case LONG, TIMESTAMP -> TypeName.LONG;
            case DOUBLE -> TypeName.DOUBLE;
            case BOOL -> TypeName.BOOLEAN;
            case DECIMAL -> ClassName.get(Decimal.class);
            case BYTES -> ClassName.get(Bytes.class);
            case LIST -> ClassName.get(ValueList.class);
            case NULL, ERROR -> throw new IllegalArgumentException("the checker left a value of type " + type);
        };
    }

    public static boolean isPrimitive(Type type) {
        return of(type).isPrimitive();
    }

    /** The method of a family that is for this type, such as {@code getLong} or {@code putString}. */
    public static String method(String verb, Type type) {
        String kind = type.kind().name();
        return verb + kind.charAt(0) + kind.substring(1).toLowerCase(Locale.ROOT);
    }

    /** What a variable holds while its value is null. */
    public static Java filler(Type type) {
        return switch (type.kind()) {
            case INT, DATE -> Java.atom("0");
            case LONG, TIMESTAMP -> Java.atom("0L");
            case DOUBLE -> Java.atom("0.0");
            case BOOL -> Java.Plain.FALSE;
            default -> Java.atom("null");
        };
    }

    /** The runtime's description of the type. */
    public static Java fieldType(Type type) {
        return switch (type.kind()) {
            case DECIMAL ->
                Java.callStatic(FieldType.class, "decimal", Java.number(type.precision()), Java.number(type.scale()));
            case LIST -> Java.callStatic(FieldType.class, "list", fieldType(type.elementType()));
            default -> Java.call("$T.$L", FieldType.class, type.kind().name());
        };
    }
}
