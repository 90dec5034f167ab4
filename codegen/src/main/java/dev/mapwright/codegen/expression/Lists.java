package dev.mapwright.codegen.expression;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.List;

/** Making lists, and taking their elements. */
public final class Lists {
    private final Expressions outer;
    private final Frame frame;

    public Lists(Expressions outer) {
        this.outer = outer;
        this.frame = outer.frame;
    }

    /** The element type of a list, as a constant where making it would allocate. */
    public static Java elementType(ClassBuilder owner, Type list) {
        Type element = list.elementType();
        Java type = JavaTypes.fieldType(element);
        return element.is(Type.Kind.DECIMAL) || element.is(Type.Kind.LIST)
                ? owner.constant(ClassName.get(FieldType.class), "type " + element, type)
                : type;
    }

    Value listOf(List<Value> elements, Type type) {
        Java list = frame.owner().field(ValueList.class, outer.name + " list");
        Java cleared = list.invoke("clear", elementType(frame.owner(), type));
        if (elements.stream().allMatch(Value::isAlwaysPresent)) {
            return Value.of(
                    type,
                    Chains.build(
                            frame,
                            Java.Plain.TRUE,
                            list,
                            cleared,
                            elements.stream()
                                    .map(element -> new Chains.Link(
                                            JavaTypes.method("add", element.type()), List.of(element.code())))
                                    .toList()));
        }
        frame.block().add(cleared);
        elements.forEach(element -> add(frame.block(), list, element));
        return Value.of(type, list);
    }

    private static void add(Block block, Java list, Value element) {
        if (element.isAlwaysNull()) {
            block.add(list.invoke("addNull"));
            return;
        }
        block.when(element.present()).add(list.invoke(JavaTypes.method("add", element.type()), element.code()));
        if (!element.isAlwaysPresent()) {
            block.next("else").add(list.invoke("addNull"));
        }
    }

    Value element(Value given, Value position) {
        Type type = given.type().elementType();
        if (given.isAlwaysNull() || position.isAlwaysNull()) {
            return Value.nullOf(type);
        }
        Value list = frame.hold(given, "list");
        Java index = frame.local(
                Type.INT,
                outer.name + " index",
                Java.conditional(
                        Java.and(list.present(), position.present()),
                        list.code().invoke("indexAt", position.code()),
                        Java.number(-1)));
        return new Value(type, get(list.code(), index, type), Java.compare(index, ">=", "<", Java.number(0)));
    }

    /** An element that is not null. An object is read into one of this call site's own. */
    private Java get(Java list, Java index, Type type) {
        String getter = JavaTypes.method("get", type);
        return JavaTypes.isPrimitive(type)
                ? list.invoke(getter, index)
                : list.invoke(
                        getter,
                        index,
                        frame.owner()
                                .field(
                                        JavaTypes.of(type),
                                        outer.name + " element",
                                        Java.call("new $T()", JavaTypes.of(type))));
    }

    /** A loop over a list that is present, and the element in its body. */
    public record Loop(Block body, Value element) {}

    public Loop loop(Value given, boolean holdsNulls) {
        Type type = given.type().elementType();
        ClassBuilder owner = frame.owner();
        // A list has one iterator, so only a list that nothing else can name is safe to loop over with it.
        if (type.is(Type.Kind.STRING)
                && !holdsNulls
                && !given.code().isAtom()
                && given.code().binding() == Java.Binding.CALL
                && !owner.isWide()) {
            Java element = Java.atom(owner.names().variable(outer.name));
            return new Loop(
                    frame.block()
                            .loop(
                                    "for ($T $L : $L)",
                                    Utf8.class,
                                    element,
                                    given.code().invoke("strings")),
                    Value.of(type, element));
        }
        Java list = frame.hold(given.known(), outer.name + " list").code();
        ClassBuilder.Counting loop = owner.countingLoop(
                frame.block(), "index", index -> Java.compare(index, "<", ">=", list.invoke("size")));
        Java present = holdsNulls ? list.invoke("isNull", loop.counter()).negated() : Java.Plain.TRUE;
        return new Loop(loop.body(), new Value(type, get(list, loop.counter(), type), present));
    }

    Value convert(Value given, Type to) {
        Value from = frame.hold(given, "list");
        Java list = frame.owner().field(ValueList.class, "converted");
        Block present = frame.block().when(from.present());
        present.add(list.invoke("clear", elementType(frame.owner(), to)));
        Loop loop = new Lists(outer.in(present)).loop(from, true);
        add(loop.body(), list, new Conversions(outer.in(loop.body())).cast(loop.element(), to.elementType()));
        return new Value(to, list, from.present());
    }
}
