package dev.mapwright.codegen.expression;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.ClassBuilder;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A place in a generated method: the block that statements go to, and how each field can be had there. */
public final class Frame {
    /** A field that is read from its row only when a step first needs it. */
    private static final class Unread {
        private final Function<Frame, Value> reader;

        Unread(Function<Frame, Value> reader) {
            this.reader = reader;
        }
    }

    private final ClassBuilder owner;
    private final Block block;
    private final @Nullable Frame parent;
    private final Map<Field, Unread> fields = new HashMap<>();
    private final Map<Unread, Value> values = new HashMap<>();

    public Frame(ClassBuilder owner, Block block) {
        this(owner, block, null);
    }

    private Frame(ClassBuilder owner, Block block, @Nullable Frame parent) {
        this.owner = owner;
        this.block = block;
        this.parent = parent;
    }

    /** A frame for a nested block. What it reads or defines is not seen outside it. */
    public Frame in(Block nested) {
        return new Frame(owner, nested, this);
    }

    public ClassBuilder owner() {
        return owner;
    }

    public Block block() {
        return block;
    }

    public void define(Field field, Value value) {
        Unread slot = new Unread(_ -> value);
        fields.put(field, slot);
        values.put(slot, value);
    }

    public void defineLazily(Field field, Function<Frame, Value> reader) {
        fields.put(field, new Unread(reader));
    }

    /** Defines a field as the one at an index of a Row. */
    public void defineInRow(Field field, Java row, int index) {
        defineLazily(
                field, frame -> frame.read(row, owner.constant(TypeName.INT, field.name(), Java.number(index)), field));
    }

    /** Makes a field another name for one that may not have been read yet. */
    public void alias(Field field, Field original) {
        fields.put(field, slotOf(original));
    }

    private Unread slotOf(Field field) {
        Unread slot = fields.get(field);
        return slot != null ? slot : requireNonNull(parent, field::name).slotOf(field);
    }

    /** A field's value, which is read here if it has not been yet. */
    public Value get(Field field) {
        Unread slot = slotOf(field);
        for (Frame frame = this; frame != null; frame = frame.parent) {
            Value value = frame.values.get(slot);
            if (value != null) {
                return value;
            }
        }
        Value value = slot.reader.apply(this);
        values.put(slot, value);
        return value;
    }

    /** Leaves the row unless a condition holds. From here on, what that shows to be present needs no test. */
    public void require(Java condition) {
        block.skipIf(condition.negated());
        Set<String> known = condition.parts(true).stream().map(Java::text).collect(Collectors.toSet());
        for (Frame frame = this; frame != null; frame = frame.parent) {
            Map.copyOf(frame.values).forEach((slot, value) -> {
                if (!value.isAlwaysPresent()
                        && !value.isAlwaysNull()
                        && known.contains(value.present().text())) {
                    values.put(slot, value.known());
                }
            });
        }
    }

    /** Reads a Row's field into variables. */
    public Value read(Java row, Java index, Field field) {
        Type type = field.type();
        Java variable = local(type, field.name(), row.invoke(JavaTypes.method("get", type), index));
        if (!field.isNullable()) {
            return Value.of(type, variable);
        }
        return new Value(
                type,
                variable,
                JavaTypes.isPrimitive(type)
                        ? flag(field.name(), row.invoke("wasNull").negated())
                        : Java.isNotNull(variable));
    }

    /** Evaluates a value now, into variables unless it is in some already. */
    public Value hold(Value value, String name) {
        if (value.code().isAtom()) {
            return value;
        }
        if (!JavaTypes.isPrimitive(value.type())) {
            Java variable = local(value.type(), name, value.orFiller());
            return new Value(
                    value.type(), variable, value.isAlwaysPresent() ? value.present() : Java.isNotNull(variable));
        }
        Java present = value.present().isAtom() ? value.present() : flag(name, value.present());
        return new Value(
                value.type(),
                local(value.type(), name, new Value(value.type(), value.code(), present).orFiller()),
                present);
    }

    public Java local(Type type, String name, Java value) {
        return owner.local(block, JavaTypes.of(type), name, value);
    }

    /** The variable that says whether a primitive is present. */
    public Java flag(String name, Java value) {
        return local(Type.BOOL, "has " + name, value);
    }
}
