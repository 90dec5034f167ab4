package dev.mapwright.runner.build;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.model.UserCode;
import dev.mapwright.dsl.source.Range;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.math.BigDecimal;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;

/** Checks that the jars, classes and methods which a spec names are there, without running any of them. */
final class UserCodeChecker {
    private final Diagnostics diagnostics;
    private final ClassLoader loader;

    private UserCodeChecker(Diagnostics diagnostics, ClassLoader loader) {
        this.diagnostics = diagnostics;
        this.loader = loader;
    }

    static void check(CheckedSpec spec) throws IOException {
        UserCode code = spec.spec().userCode();
        Diagnostics diagnostics = new Diagnostics(spec.source());
        for (int index = 0; index < code.jars().size(); index++) {
            Path jar = spec.jars().get(index);
            try (JarFile _ = new JarFile(jar.toFile())) {
                // Opening it is the check.
            } catch (IOException _) {
                diagnostics.report(
                        Code.MISSING_USER_CODE,
                        code.jars().get(index).range(),
                        Files.exists(jar) ? jar + " cannot be read as a jar" : "there is no file " + jar,
                        "a jar's path is relative to the spec");
            }
        }
        if (!diagnostics.hasErrors()) {
            try (URLClassLoader loader =
                    new URLClassLoader(ClassPaths.urls(spec.jars()), UserCodeChecker.class.getClassLoader())) {
                UserCodeChecker checker = new UserCodeChecker(diagnostics, loader);
                code.functions().forEach(checker::checkMethod);
                code.inputFormats()
                        .forEach(format -> checker.checkFormat(
                                format, InputFormat.class, org.apache.hadoop.mapred.InputFormat.class));
                code.outputFormats().forEach(format -> checker.checkFormat(format, OutputFormat.class));
            }
        }
        if (diagnostics.hasErrors()) {
            throw new InvalidSpecException(diagnostics.sorted());
        }
    }

    private Optional<Class<?>> find(String name, Range range) {
        // A nested class is written with a dot in Java, and with a dollar sign in its jar.
        for (String binary = name; binary.contains("."); binary = binary.replaceFirst("\\.(?=[^.]*$)", "\\$")) {
            try {
                Class<?> type = Class.forName(binary, false, loader);
                var _ = type.getMethods(); // This loads the classes that its methods mention.
                return Optional.of(type);
            } catch (ClassNotFoundException _) {
                // Try it as a nested class.
            } catch (LinkageError unloadable) {
                diagnostics.report(
                        Code.MISSING_USER_CODE,
                        range,
                        "the class " + name + " cannot be loaded: " + unloadable,
                        "add the jars that it needs to `jars`");
                return Optional.empty();
            }
        }
        diagnostics.report(
                Code.MISSING_USER_CODE,
                range,
                "there is no class " + name + " in the spec's jars",
                "check its package and name, and that `jars` lists its jar");
        return Optional.empty();
    }

    private void checkFormat(UserCode.Named format, Class<?>... kinds) {
        find(format.name(), format.range())
                .filter(type -> Stream.of(kinds).noneMatch(kind -> kind.isAssignableFrom(type)))
                .ifPresent(_ -> diagnostics.report(
                        Code.MISSING_USER_CODE,
                        format.range(),
                        format.name() + " is not an " + kinds[0].getSimpleName(),
                        "name a class that extends " + kinds[0].getName()));
    }

    private void checkMethod(UserCode.Method declared) {
        Signature signature = declared.signature();
        String name = signature.method().name();
        find(signature.method().className(), declared.range()).ifPresent(type -> {
            List<Method> methods = Stream.of(type.getMethods())
                    .filter(method -> java.lang.reflect.Modifier.isStatic(method.getModifiers())
                            && java.lang.reflect.Modifier.isPublic(type.getModifiers()))
                    .toList();
            List<Method> named = methods.stream()
                    .filter(method -> method.getName().equals(name))
                    .toList();
            if (named.stream().noneMatch(method -> fits(method, signature))) {
                String wanted = javaClass(Type.parse(signature.resultName()).orElseThrow())
                                .getSimpleName() + " " + name
                        + signature.parameters().stream()
                                .map(parameter -> javaClass(parameter.type()).getSimpleName())
                                .collect(joining(", ", "(", ")"));
                diagnostics.report(
                        Code.MISSING_USER_CODE,
                        declared.range(),
                        type.getName() + " has no public static method " + wanted,
                        named.isEmpty()
                                ? Suggestions.hint(
                                        name,
                                        methods.stream()
                                                .map(Method::getName)
                                                .distinct()
                                                .sorted()
                                                .toList(),
                                        "public static methods")
                                : "it has "
                                        + named.stream()
                                                .map(Method::toGenericString)
                                                .sorted()
                                                .collect(joining(" and ")) + "; make `args` and `returns` agree");
            }
        });
    }

    private static boolean fits(Method method, Signature signature) {
        Class<?> result = javaClass(Type.parse(signature.resultName()).orElseThrow());
        return boxed(result).isAssignableFrom(boxed(method.getReturnType()))
                && method.getParameterCount() == signature.parameters().size()
                && IntStream.range(0, method.getParameterCount())
                        .allMatch(index -> takes(
                                method.getGenericParameterTypes()[index],
                                signature.parameters().get(index).type()));
    }

    private static boolean takes(java.lang.reflect.Type parameter, Type given) {
        return switch (parameter) {
            case Class<?> plain -> boxed(plain).isAssignableFrom(boxed(javaClass(given)));
            case ParameterizedType generic ->
                takes(generic.getRawType(), given)
                        && (!given.is(Type.Kind.LIST)
                                || takes(generic.getActualTypeArguments()[0], given.elementType()));
            default -> true;
        };
    }

    private static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    private static Class<?> javaClass(Type type) {
        return switch (type.kind()) {
            case INT -> int.class;
            case LONG -> long.class;
            case DOUBLE -> double.class;
            case BOOL -> boolean.class;
            case DECIMAL -> BigDecimal.class;
            case DATE -> LocalDate.class;
            case TIMESTAMP -> LocalDateTime.class;
            case BYTES -> byte[].class;
            case LIST -> List.class;
            case STRING, NULL, ERROR -> String.class;
        };
    }
}
