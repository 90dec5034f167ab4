package dev.mapwright.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import java.util.Map;

/** Literals and parameters. One that is an object is made once, as a member named for its value. */
public final class Constants {
    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("", "empty"),
            Map.entry(" ", "space"),
            Map.entry("\t", "tab"),
            Map.entry("\n", "line feed"),
            Map.entry(",", "comma"),
            Map.entry(":", "colon"),
            Map.entry(";", "semicolon"),
            Map.entry("/", "slash"),
            Map.entry("-", "hyphen"),
            Map.entry("|", "bar"),
            Map.entry(".", "dot"),
            Map.entry("?", "question mark"),
            Map.entry("_", "underscore"),
            Map.entry("=", "equals sign"),
            Map.entry("&", "ampersand"),
            Map.entry("@", "at sign"),
            Map.entry("#", "hash"));
    private static final int MAX_NAMING_LENGTH = 24;

    private Constants() {}

    static Value of(ClassBuilder owner, Expr.Literal literal) {
        Type type = literal.type();
        String text = literal.text();
        if (text == null) {
            return Value.nullOf(type);
        }
        TypeName javaType = JavaTypes.of(type);
        Java asUtf8 = Java.callStatic(Utf8.class, "of", Java.string(text));
        return Value.of(
                type,
                switch (type.kind()) {
                    case STRING -> string(owner, text);
                    case LONG -> Java.atom(text + "L");
                    case DOUBLE -> Java.atom(Double.toString(Double.parseDouble(text) + 0.0));
                    case DECIMAL ->
                        owner.constant(
                                javaType,
                                "decimal " + text.replace("-", "minus "),
                                Java.callStatic(Decimal.class, "of", Java.string(text)));
                    case DATE, TIMESTAMP ->
                        owner.constant(
                                javaType,
                                type + " " + text,
                                Java.callStatic(Casts.class, JavaTypes.method("to", type), asUtf8));
                    default -> Java.atom(text);
                });
    }

    public static Java string(ClassBuilder owner, String text) {
        String name = SYMBOLS.getOrDefault(
                text,
                text.length() > MAX_NAMING_LENGTH || text.matches("(?s).*[\\\\\\[(].*")
                        ? "pattern"
                        : text.matches("(?s)\\P{L}*") || text.matches("(?s)\\P{L}*\\d.*") ? "text " + text : text);
        return owner.constant(ClassName.get(Utf8.class), name, Java.callStatic(Utf8.class, "of", Java.string(text)));
    }

    static Value of(ClassBuilder owner, Expr.ParameterValue parameter) {
        return Value.of(
                parameter.type(),
                owner.once(
                        "parameter " + parameter.name(),
                        () -> owner.opened(
                                JavaTypes.of(parameter.type()),
                                parameter.name(),
                                Java.atom("task")
                                        .invoke("parameter", Java.string(parameter.name()))
                                        .invoke(JavaTypes.method("get", parameter.type()), Java.number(0)))));
    }
}
