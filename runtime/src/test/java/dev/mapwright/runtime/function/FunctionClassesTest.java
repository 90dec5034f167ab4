package dev.mapwright.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FunctionClassesTest {
    private static Stream<Method> functionsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(SpecFunction.class));
    }

    private static List<Method> functions() {
        return FunctionClasses.all().stream()
                .flatMap(FunctionClassesTest::functionsOf)
                .toList();
    }

    @Test
    void listsEveryClassThatDeclaresAFunction() throws Exception {
        Path root = Path.of(SpecFunction.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<Class<?>> declaring = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root.resolve("dev/mapwright/runtime/function"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Class<?> type = Class.forName(
                        root.relativize(file).toString().replace(".class", "").replace(File.separatorChar, '.'));
                if (functionsOf(type).findAny().isPresent()) {
                    declaring.add(type);
                }
            }
        }
        assertThat(FunctionClasses.all()).containsExactlyInAnyOrderElementsOf(declaring);
    }

    @Test
    void eachSignatureFitsItsMethod() {
        for (Method method : functions()) {
            String[] sides = method.getAnnotation(SpecFunction.class).value().split("\\) -> ", -1);
            List<Class<?>> parameters = Arrays.stream(sides[0].split(", ", -1))
                    .<Class<?>>map(parameter -> javaType(parameter.substring(parameter.indexOf(' ') + 1)))
                    .toList();
            assertThat(parameters).as("%s", method).isEqualTo(List.of(method.getParameterTypes()));
            assertThat(method.getReturnType()).as("%s", method).isEqualTo(javaType(sides[1].replace("?", "")));
            assertThat(method.getName().equals("of"))
                    .as("%s", method)
                    .isNotEqualTo(Modifier.isStatic(method.getModifiers()));
        }
    }

    private static Class<?> javaType(String type) {
        return switch (type.replaceAll("<.*", "")) {
            case "string", "regex", "time_pattern", "json_path", "replacement", "time_unit", "printf" -> Utf8.class;
            case "int", "date" -> int.class;
            case "long", "position", "group", "timestamp" -> long.class;
            case "double" -> double.class;
            case "bool" -> boolean.class;
            case "decimal", "rounded" -> Decimal.class;
            case "bytes" -> Bytes.class;
            case "list", "T" -> ValueList.class;
            case "any..." -> Arguments.class;
            default -> throw new AssertionError(type);
        };
    }

    @Test
    void eachNameIsDescribedOnce() {
        functions().stream()
                .map(method -> method.getAnnotation(SpecFunction.class))
                .collect(Collectors.groupingBy(function ->
                        function.value().substring(0, function.value().indexOf('('))))
                .forEach((name, overloads) -> assertThat(overloads)
                        .as(name)
                        .filteredOn(function -> !function.description().isEmpty()
                                && function.example().contains(" => "))
                        .hasSize(1));
    }
}
