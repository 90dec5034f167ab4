package dev.mapwright.codegen.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.mapwright.codegen.expression.JavaTypes;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.plan.Plan;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Comments;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.codegen.source.MethodWriter;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.language.OutputFormats;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.runtime.driver.JobDriver;
import dev.mapwright.runtime.driver.Workflow;
import dev.mapwright.runtime.function.ConstantChecks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the Driver: the spec's declarations, the list of its jobs, and a method that sets up each. */
public final class DriverEmitter {
    /** The method of {@link ConstantChecks} for each kind of pattern that can be checked alone. */
    private static final Map<Signature.Role, String> PATTERN_CHECKS = Map.of(
            Signature.Role.REGEX,
            "regex",
            Signature.Role.TIME_PATTERN,
            "timePattern",
            Signature.Role.TIME_UNIT,
            "timeUnit",
            Signature.Role.JSON_PATH,
            "jsonPath");

    static final Java WORKFLOW = Java.atom("workflow");

    private static final ClassName BAD_RECORDS_FORMAT =
            ClassName.bestGuess(OutputFormats.named("jsonl").className());

    private final JobClasses classes;
    private final Plan plan;
    private final Spec spec;
    private final Map<String, String> jobMethods = new HashMap<>();

    private DriverEmitter(JobClasses classes) {
        this.classes = classes;
        plan = classes.plan();
        spec = plan.spec();
        plan.jobs()
                .forEach(job -> jobMethods.put(
                        job.name(),
                        classes.driverMembers().variable(job.name().equals("job") ? "job" : job.name() + " job")));
    }

    /** Call it after the tasks' classes have been written, which may ask it for methods. */
    public static TypeSpec emit(JobClasses classes) {
        return new DriverEmitter(classes).emit();
    }

    private TypeSpec emit() {
        TypeSpec.Builder type = TypeSpec.classBuilder(classes.driver())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(JobDriver.class)
                .addJavadoc(Comments.javadoc(List.of(Comments.javadoc(spec.description()), summary())))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addStatement("super($S)", spec.fileName())
                        .build())
                .addMethod(MethodSpec.methodBuilder("main")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .addParameter(String[].class, "args")
                        .addException(Exception.class)
                        .addStatement(
                                "$T.exit($T.run(new $T(), args))",
                                System.class,
                                ClassName.get("org.apache.hadoop.util", "ToolRunner"),
                                classes.driver())
                        .build())
                .addMethod(MethodWriter.whole(
                        MethodSpec.methodBuilder("define")
                                .addAnnotation(Override.class)
                                .addModifiers(Modifier.PROTECTED)
                                .addParameter(Workflow.class, "workflow")
                                .addException(IOException.class),
                        define()));
        plan.jobs()
                .forEach(job -> type.addMethods(
                        new JobMethodEmitter(classes, job).emit(requireNonNull(jobMethods.get(job.name())))));
        classes.schemaMethods()
                .forEach(
                        (kept, method) -> type.addMethod(Schemas.method(method, Ordering.ascending(plan.fieldsOf(kept)))
                                .build()));
        return type.build();
    }

    private String summary() {
        int count = plan.jobs().size();
        return "Runs " + Comments.javadoc(spec.fileName()) + " as "
                + (count == 1 ? "one Hadoop job" : count + " Hadoop jobs")
                + ". Outputs are staged, and appear only when all has succeeded. Usage: {@code hadoop jar JAR "
                + usage(plan) + "}";
    }

    /** The arguments that this Driver takes. */
    public static String usage(Plan plan) {
        boolean takesInput = plan.jobs().stream()
                .flatMap(job -> job.maps().stream())
                .anyMatch(map -> map.reading() instanceof JobPlan.External external
                        && external.source().takesArguments()
                        && !external.source().paths().isEmpty());
        boolean takesOutput = plan.jobs().stream()
                .flatMap(job -> job.sinks().targets().stream())
                .anyMatch(target -> target.takesArguments() && target.path() != null);
        return "[generic options]" + (plan.spec().parameters().isEmpty() ? "" : " [-p NAME=VALUE]...")
                + " [--overwrite]" + (takesInput && takesOutput ? " [IN... OUT]" : "");
    }

    private Block define() {
        Block block = new Block();
        for (Spec.Parameter parameter : spec.parameters()) {
            String meaning = parameter.description().isBlank()
                    ? ""
                    : ": " + parameter.description().strip();
            block.comment(classes.quote(new Origin(parameter.line(), "parameter " + parameter.name() + meaning)), 0);
            block.add(
                    "workflow.addParameter($L)",
                    Java.arguments(Stream.concat(
                                    Stream.of(Java.string(parameter.name()), JavaTypes.fieldType(parameter.type())),
                                    Stream.ofNullable(parameter.defaultValue()).map(Java::string))
                            .toList()));
            parameter.roles().stream()
                    .filter(PATTERN_CHECKS::containsKey)
                    .forEach(role -> block.add(WORKFLOW.invoke(
                            "checkParameter",
                            Java.string(parameter.name()),
                            Java.call("$T::$L", ConstantChecks.class, requireNonNull(PATTERN_CHECKS.get(role))))));
        }
        spec.hadoop()
                .forEach((key, value) ->
                        block.add(WORKFLOW.invoke("setUnlessGiven", Java.string(key), Java.string(value))));
        defineBadRecords(block);
        Set<String> done = new HashSet<>();
        for (JobPlan job : plan.jobs()) {
            Optional<Plan.Rounds> rounds = plan.rounds().stream()
                    .filter(repeated -> repeated.jobs().getFirst().equals(job.name()))
                    .findFirst();
            if (rounds.isPresent()) {
                defineRounds(block, rounds.get(), done);
            } else if (!done.contains(job.name())) {
                block.add(WORKFLOW.invoke("add", call(job.name())));
            }
        }
        return block;
    }

    private void defineBadRecords(Block block) {
        Spec.BadRecords policy = spec.badRecords();
        String max = policy.max();
        if (max == null) {
            return;
        }
        block.comment(classes.quote(new Origin(policy.line(), "bad_records")), 0);
        block.add(
                max.endsWith("%")
                        ? WORKFLOW.invoke("skipBadRecordsUpToPercent", Java.string(max.replace("%", "")))
                        : WORKFLOW.invoke("skipBadRecords", Java.atom(Long.parseLong(max) + "L")));
        if (policy.path() != null) {
            block.add(WORKFLOW.invoke(
                    "keepBadRecords", template(policy.path()), Java.call("$T.class", BAD_RECORDS_FORMAT)));
        }
    }

    private void defineRounds(Block block, Plan.Rounds rounds, Set<String> done) {
        List<Java> arguments = new ArrayList<>(List.of(
                Java.string(rounds.stage()),
                Java.number(rounds.max()),
                Java.callStatic(
                        List.class, "of", rounds.jobs().stream().map(this::call).toArray(Java[]::new))));
        done.addAll(rounds.jobs());
        if (rounds.until() != null) {
            arguments.add(call(rounds.until()));
            done.add(rounds.until());
        }
        block.comment(classes.quote(rounds.origin()), 0);
        block.add(WORKFLOW.invoke(rounds.until() == null ? "repeat" : "repeatUntil", arguments.toArray(Java[]::new)));
    }

    private Java call(String job) {
        return Java.call("$L(workflow)", requireNonNull(jobMethods.get(job)));
    }

    /** A text whose {@code ${NAME}}s get their values when the job runs. */
    static Java template(String text) {
        return text.matches("(?s).*\\$\\{.*}.*") ? WORKFLOW.invoke("expand", Java.string(text)) : Java.string(text);
    }
}
