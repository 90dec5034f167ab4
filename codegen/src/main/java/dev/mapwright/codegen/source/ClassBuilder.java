package dev.mapwright.codegen.source;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The members of one generated Mapper or Reducer. A class that is too long for that is built again as wide: then every
 * variable is a field, set in {@code open}, so that its methods can be cut anywhere.
 */
public final class ClassBuilder {
    private final Names names;
    private final boolean isWide;
    private final List<FieldSpec> sharedConstants = new ArrayList<>();
    private final List<FieldSpec> positions = new ArrayList<>();
    private final List<FieldSpec> constants = new ArrayList<>();
    private final List<FieldSpec> fields = new ArrayList<>();
    private final List<FieldSpec> openedFields = new ArrayList<>();
    private final List<MethodSpec> helpers = new ArrayList<>();
    private final Map<String, Java> known = new HashMap<>();
    private final Block open = new Block();
    private int initializerWords;

    public ClassBuilder(Collection<String> reservedNames, boolean isWide) {
        this.names = new Names(reservedNames);
        this.isWide = isWide;
    }

    public Names names() {
        return names;
    }

    public boolean isWide() {
        return isWide;
    }

    /** Gives the same member each time for the same purpose. */
    public Java once(String purpose, Supplier<Java> member) {
        Java found = known.get(purpose);
        if (found == null) {
            found = member.get();
            known.put(purpose, found);
        }
        return found;
    }

    /** A private constant; asked for again with the same name and value, it is the same one. */
    public Java constant(TypeName type, String name, Java value) {
        return once("constant " + name + " = " + value.text(), () -> {
            if (isWide && !value.isAtom()) {
                return opened(type, name, value);
            }
            return add(
                    type.equals(TypeName.INT) ? positions : constants,
                    FieldSpec.builder(type, names.constant(name), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL),
                    value);
        });
    }

    /** A constant that other classes of the job use. Its name must be among the reserved ones. */
    public Java sharedConstant(TypeName type, String name, Java value, String javadoc) {
        return add(
                sharedConstants,
                FieldSpec.builder(type, name, Modifier.STATIC, Modifier.FINAL).addJavadoc("$L\n", javadoc),
                value);
    }

    /** A final field of its own, as each call site has. */
    public Java field(TypeName type, String name, Java value) {
        return isWide
                ? opened(type, name, value)
                : add(fields, FieldSpec.builder(type, names.variable(name), Modifier.PRIVATE, Modifier.FINAL), value);
    }

    public Java field(Class<?> type, String name) {
        return field(TypeName.get(type), name, Java.call("new $T()", type));
    }

    private Java add(List<FieldSpec> members, FieldSpec.Builder member, Java value) {
        // As a statement, so that JavaPoet indents the lines after the first.
        members.add(member.initializer("$[$L$]", value.code()).build());
        initializerWords += value.isAtom() ? 0 : MethodWriter.wordsIn(value.code());
        return Java.atom(members.getLast().name());
    }

    /** A field that is set when the task opens. */
    public Java opened(TypeName type, String name, Java value) {
        Java field = declareField(type, name);
        open.add("$L = $L", field, value);
        return field;
    }

    public Java opened(Class<?> type, String name, Java value) {
        return opened(TypeName.get(type), name, value);
    }

    /** A field that holds a method's parameter of the same name for the other methods. */
    public void keepParameter(Class<?> type, String name, Block method) {
        openedFields.add(FieldSpec.builder(type, name, Modifier.PRIVATE).build());
        method.add("this.$1L = $1L", name);
    }

    /** The statements of {@code open}. */
    public Block openMethod() {
        return open;
    }

    private Java declareField(TypeName type, String name) {
        openedFields.add(
                FieldSpec.builder(type, names.variable(name), Modifier.PRIVATE).build());
        return Java.atom(openedFields.getLast().name());
    }

    /** Declares a variable in a block. */
    public Java local(Block block, TypeName type, String name, Java value) {
        Java variable = isWide ? declareField(type, name) : Java.atom(names.variable(name));
        block.add("$L$L =$W$L", isWide ? "" : CodeBlock.of("$T ", type), variable, value);
        return variable;
    }

    /** Declares a variable that every path then assigns. */
    public Java local(Block block, TypeName type, String name) {
        if (isWide) {
            return declareField(type, name);
        }
        Java variable = Java.atom(names.variable(name));
        block.add("$T $L", type, variable);
        return variable;
    }

    /** A loop's counter and its body. */
    public record Counting(Java counter, Block body) {}

    /** Starts a loop that counts from 0 while a condition on its counter holds. */
    public Counting countingLoop(Block block, String name, UnaryOperator<Java> condition) {
        Java counter = isWide ? declareField(TypeName.INT, name) : Java.atom(names.variable(name));
        return new Counting(
                counter,
                block.loop(
                        "for ($L$L = 0; $L; $L++)", isWide ? "" : "int ", counter, condition.apply(counter), counter));
    }

    public void addHelper(MethodSpec method) {
        helpers.add(method);
    }

    public boolean isTooLong(Block method) {
        return !isWide
                && (MethodWriter.wordsIn(method) > MethodWriter.MAX_WORDS
                        || MethodWriter.wordsIn(open) + initializerWords > 4 * MethodWriter.MAX_WORDS);
    }

    /** Adds every member to a class. {@code openMethod} is left out if it would be empty. */
    public TypeSpec build(
            TypeSpec.Builder type, MethodSpec.Builder openMethod, MethodSpec.Builder mainMethod, Block mainBody) {
        Stream.of(sharedConstants, positions, constants, fields, openedFields).forEach(type::addFields);
        if (!open.isEmpty()) {
            type.addMethods(new MethodWriter(names, isWide).write(openMethod, open));
        }
        return type.addMethods(new MethodWriter(names, isWide).write(mainMethod, mainBody))
                .addMethods(helpers)
                .build();
    }
}
