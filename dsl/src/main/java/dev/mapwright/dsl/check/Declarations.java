package dev.mapwright.dsl.check;

import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.model.UserCode;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Checks what a spec declares for its pipelines to use: parameters, functions, and what to do with bad records. */
final class Declarations {
    private static final String WORD = "[\\p{L}_][\\p{L}\\p{Nd}_]*";

    private final SpecContext context;
    private final Mapping spec;

    Declarations(SpecContext context, Mapping spec) {
        this.context = context;
        this.spec = spec;
        context.lostDeclarations = spec.has(ShapeChecker.LOST)
                || Stream.of("params", "functions")
                        .anyMatch(key -> spec.has(key) && spec.mapping(key).isEmpty());
    }

    void declareParameters() {
        for (Mapping.Entry entry : spec.entries("params")) {
            requireWord(entry.key(), "parameter");
            Mapping keys = entry.value() instanceof Mapping given ? given : null;
            Type type = keys == null || keys.has(ShapeChecker.LOST)
                    ? Type.ERROR
                    : keys.get("type").map(context::type).orElse(Type.STRING);
            Optional<Scalar> fallback = Optional.ofNullable(keys).flatMap(given -> given.scalar("default"));
            fallback.filter(_ -> !type.isError())
                    .ifPresent(text -> context.catalog
                            .problemReading(type, text.text())
                            .ifPresent(problem -> context.report(
                                    Code.INVALID_CONSTANT, text.range(), problem, "write a default of type " + type)));
            context.parameters.put(
                    entry.name(),
                    new Spec.Parameter(
                            context.line(entry.key()),
                            entry.name(),
                            type,
                            fallback.map(Scalar::text).orElse(null),
                            keys == null ? "" : keys.text("description").orElse(""),
                            List.of()));
        }
    }

    private boolean requireWord(Scalar name, String what) {
        boolean isWord = name.text().matches(WORD);
        if (!isWord) {
            context.lostDeclarations = true;
            context.report(
                    Code.INVALID_VALUE,
                    name.range(),
                    "a " + what + "'s name is one word of letters, digits and _",
                    "write " + name.text().replaceAll("[^\\p{L}\\p{Nd}_]+", "_").replaceFirst("^(?=\\d)", "_"));
        }
        return isWord;
    }

    List<UserCode.Method> declareFunctions() {
        List<UserCode.Method> methods = new ArrayList<>();
        for (Mapping.Entry entry : spec.entries("functions")) {
            String name = entry.name().toLowerCase(Locale.ROOT);
            Optional<UserCode.Method> method =
                    entry.value() instanceof Mapping keys && requireWord(entry.key(), "function")
                            ? function(name, keys)
                            : Optional.empty();
            if (CallChecker.builtInNames(context.catalog).contains(name) || context.userFunctions.containsKey(name)) {
                context.report(
                        Code.DUPLICATE_NAME,
                        entry.key().range(),
                        "there already is a function `" + name + "`",
                        "give yours another name, such as my_" + name);
            } else if (method.isPresent()) {
                methods.add(method.get());
                context.userFunctions.put(name, method.get().signature());
            } else {
                context.brokenFunctions.add(name);
            }
        }
        return methods;
    }

    private Optional<UserCode.Method> function(String name, Mapping keys) {
        List<Type> arguments = keys.items("args").stream().map(context::type).toList();
        Type result = context.type(keys.get("returns").orElseThrow());
        Scalar method = keys.scalar("method").orElse(null);
        if (method == null || result.isError() || arguments.contains(Type.ERROR) || keys.has(ShapeChecker.LOST)) {
            return Optional.empty();
        }
        int dot = method.text().lastIndexOf('.');
        if (method.text().indexOf('.') == dot || !SourceVersion.isName(method.text())) {
            context.report(
                    Code.INVALID_VALUE,
                    method.range(),
                    "this is not a method of a class in a package",
                    "write its package, class and name, such as com.acme.Text.stem");
            return Optional.empty();
        }
        return Optional.of(new UserCode.Method(
                method.range(),
                new Signature(
                        name,
                        arguments.stream()
                                .map(type -> new Signature.Parameter("", Signature.Role.VALUE, type))
                                .toList(),
                        result + "?",
                        new Signature.JavaMethod(
                                method.text().substring(0, dot),
                                method.text().substring(dot + 1),
                                Signature.Binding.USER,
                                true),
                        "",
                        "")));
    }

    Spec.BadRecords badRecords() {
        Mapping keys = spec.mapping("bad_records").orElse(null);
        if (keys == null
                || keys.has(ShapeChecker.LOST)
                || (keys.has("action") && keys.text("action").isEmpty())) {
            return Spec.BadRecords.FAIL;
        }
        boolean skips = keys.text("action").filter("skip"::equals).isPresent();
        if (skips && !keys.has("max")) {
            context.report(
                    Code.MISSING_KEY,
                    keys.keyRange("action"),
                    "`skip` needs `max`, so that a wrong file cannot be skipped whole",
                    "add max: 100, or a percentage such as max: 1%");
        } else if (!skips && (keys.has("max") || keys.has("path"))) {
            String key = keys.has("max") ? "max" : "path";
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange(key),
                    "`" + key + "` has no effect, because the job fails at the first bad record",
                    "add action: skip");
        }
        return new Spec.BadRecords(
                context.line(keys),
                keys.text("max").map(max -> max.replace(" ", "")).orElse(null),
                keys.scalar("path")
                        .map(path -> Templates.withParameters(context, path))
                        .orElse(null));
    }
}
