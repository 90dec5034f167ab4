package dev.mapwright.dsl.check;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.catalog.Catalog;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.UserCode;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Mapping;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Checks a whole spec whose shape has been checked. */
public final class SpecChecker {
    private static final List<String> PIPELINE_KEYS = List.of("input", "map", "reduce", "reducers", "output");

    private final SpecContext context;
    private final Mapping spec;

    public SpecChecker(Diagnostics diagnostics, Catalog catalog, Mapping spec) {
        this.context = new SpecContext(diagnostics, catalog, new Budget());
        this.spec = spec;
    }

    /** The model, unless an error was reported. */
    public Optional<Spec> check() {
        try {
            return Optional.of(model()).filter(_ -> !context.diagnostics.hasErrors());
        } catch (Budget.Exhausted limit) {
            context.report(Code.LIMIT_EXCEEDED, limit.range, limit.reason, "split it into several specs");
            return Optional.empty();
        }
    }

    private Spec model() {
        String fileName = context.source().name().replaceFirst("(?s).*/", "");
        String name = spec.text("name").orElse(fileName.replaceFirst("(?i)(?<=.)\\.ya?ml$", ""));
        Declarations declarations = new Declarations(context, spec);
        declarations.declareParameters();
        List<UserCode.Method> functions = declarations.declareFunctions();
        Spec.BadRecords badRecords = declarations.badRecords();
        Optional<Mapping> topLevel = Optional.of(spec)
                .filter(_ -> !spec.has("stages") || PIPELINE_KEYS.stream().anyMatch(spec::has));
        List<Mapping> pipelines = Stream.concat(
                        spec.entries("stages").stream()
                                .map(Mapping.Entry::value)
                                .filter(Mapping.class::isInstance)
                                .map(Mapping.class::cast),
                        topLevel.stream())
                .toList();
        checkEnds(topLevel.isPresent(), pipelines);
        StageGraph graph = new StageGraph(context, spec);
        List<Stage> stages = graph.check(name, topLevel);
        PathChecker.check(context, spec, pipelines);
        checkPackage();
        if (!context.diagnostics.hasErrors()) {
            graph.warnOfUnused();
            warnOfUnused();
        }
        SequencedMap<String, String> hadoop = new LinkedHashMap<>();
        spec.entries("hadoop").forEach(entry -> hadoop.put(entry.name(), Pipeline.written(entry.value())));
        List<UserCode.Named> jars = spec.items("jars").stream()
                .map(jar -> new UserCode.Named(jar.range(), Pipeline.written(jar)))
                .toList();
        return new Spec(
                fileName,
                name,
                spec.text("description").orElse(""),
                spec.text("java_package").orElse(null),
                List.copyOf(context.parameters.values()),
                hadoop,
                badRecords,
                new UserCode(jars, functions, context.inputFormats, context.outputFormats),
                stages,
                TestChecker.check(context, spec, stages, badRecords));
    }

    private void checkEnds(boolean hasTopLevel, List<Mapping> pipelines) {
        if (spec.has(ShapeChecker.LOST)) {
            return;
        }
        List<String> missing = hasTopLevel
                ? Stream.of("input", "output").filter(key -> !spec.has(key)).toList()
                : pipelines.size() < Math.max(1, spec.entries("stages").size())
                                || pipelines.stream()
                                        .anyMatch(stage -> stage.has("output") || stage.has(ShapeChecker.LOST))
                        ? List.of()
                        : List.of("output");
        if (!missing.isEmpty()) {
            context.report(
                    Code.MISSING_KEY,
                    new Range(spec.range().start(), spec.range().start()),
                    "a spec needs `" + String.join("` and `", missing) + "`",
                    "add "
                            + missing.stream()
                                    .map(key -> key + ": {path: " + key.replace("put", "") + "}")
                                    .collect(joining(" and ")));
        }
    }

    private void checkPackage() {
        spec.scalar("java_package")
                .filter(name -> !SourceVersion.isName(name.text())
                        || name.text().contains("$")
                        || name.text()
                                .matches("(java|javax|jdk|sun|org\\.(w3c|xml|ietf)|dev\\.mapwright\\.runtime)(\\..*)?"))
                .ifPresent(name -> context.report(
                        Code.INVALID_VALUE,
                        name.range(),
                        "Java does not allow classes in a package of this name",
                        "write one such as com.acme.jobs, with no keyword in it"));
    }

    private void warnOfUnused() {
        for (Mapping.Entry parameter : spec.entries("params")) {
            if (!context.usedParameters.contains(parameter.name())) {
                context.report(
                        Code.UNUSED_PARAMETER,
                        parameter.key().range(),
                        "the parameter `" + parameter.name() + "` is never used",
                        "use it as $" + parameter.name() + " in an expression or ${" + parameter.name()
                                + "} in a path, or remove it");
            }
        }
        context.computedFields.forEach((field, range) -> {
            if (!context.usedFields.contains(field)) {
                context.report(
                        Code.UNUSED_FIELD,
                        range,
                        "`" + field + "` is computed, but no step or output uses it",
                        "use it or remove it; as it is, it is left out of the job");
            }
        });
    }
}
