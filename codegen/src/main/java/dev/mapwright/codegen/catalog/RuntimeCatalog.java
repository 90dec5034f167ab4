package dev.mapwright.codegen.catalog;

import dev.mapwright.dsl.catalog.Catalog;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.function.ConstantChecks;
import dev.mapwright.runtime.function.FunctionClasses;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions that the runtime declares, and its own checks of constants. It loads no Hadoop class. */
public final class RuntimeCatalog implements Catalog {
    private static final List<Type.Kind> NARROWEST_FIRST = List.of(
            Type.Kind.STRING,
            Type.Kind.LONG,
            Type.Kind.NULL,
            Type.Kind.DOUBLE,
            Type.Kind.DATE,
            Type.Kind.TIMESTAMP,
            Type.Kind.BYTES);

    /** Read on first use: many specs call no function, and reflection takes a while. */
    private static final class Declared {
        static final SortedMap<String, List<Signature>> FUNCTIONS = read();

        private static SortedMap<String, List<Signature>> read() {
            Comparator<Signature> order = Comparator.<Signature>comparingInt(
                            signature -> signature.parameters().size())
                    .thenComparingInt(signature -> signature.parameters().stream()
                            .mapToInt(parameter ->
                                    NARROWEST_FIRST.indexOf(parameter.type().kind()))
                            .sum());
            return FunctionClasses.all().stream()
                    .flatMap(
                            owner -> Stream.of(owner.getMethods()).flatMap(method -> signature(owner, method).stream()))
                    .sorted(order)
                    .collect(Collectors.groupingBy(Signature::name, TreeMap::new, Collectors.toUnmodifiableList()));
        }

        private static Optional<Signature> signature(Class<?> owner, Method method) {
            Signature.Binding binding = java.lang.reflect.Modifier.isStatic(method.getModifiers())
                    ? Signature.Binding.STATIC
                    : Signature.Binding.CALL_SITE;
            return Optional.ofNullable(method.getAnnotation(SpecFunction.class))
                    .map(declared -> Signature.parse(
                            declared.value(),
                            new Signature.JavaMethod(owner.getName(), method.getName(), binding, declared.canFail()),
                            declared.description(),
                            declared.example()));
        }
    }

    @Override
    public SortedMap<String, List<Signature>> functions() {
        return Collections.unmodifiableSortedMap(Declared.FUNCTIONS);
    }

    @Override
    public Optional<String> problemWith(Signature.Role role, String constant) {
        return switch (role) {
            case REGEX -> ConstantChecks.regex(constant);
            case TIME_PATTERN -> ConstantChecks.timePattern(constant);
            case TIME_UNIT -> ConstantChecks.timeUnit(constant);
            case JSON_PATH -> ConstantChecks.jsonPath(constant);
            default -> Optional.empty();
        };
    }

    @Override
    public Optional<String> problemWithReplacement(String regex, String replacement) {
        return ConstantChecks.replacement(regex, replacement);
    }

    @Override
    public Optional<String> problemWithFormat(String pattern, List<Type> arguments) {
        return ConstantChecks.printf(
                pattern,
                arguments.stream()
                        .map(type -> FieldType.Kind.valueOf(type.kind().name()))
                        .toList());
    }

    @Override
    public Optional<String> problemReading(Type type, String text) {
        FieldType fieldType = FieldType.parse(type.toString());
        try {
            TypedText.put(new RowEncoder(Schema.of(Column.of("value", fieldType))).begin(), fieldType, text);
            return Optional.empty();
        } catch (BadRecordException wrong) {
            return Optional.of(wrong.reason());
        }
    }

    @Override
    public int groupCount(String regex) {
        return ConstantChecks.groupCount(regex);
    }
}
