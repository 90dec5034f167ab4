package dev.mapwright.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.mapwright.codegen.expression.JavaTypes;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.codegen.source.MethodWriter;
import dev.mapwright.codegen.source.Names;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Option;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import dev.mapwright.runtime.driver.Workflow;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.shuffle.Shuffle;
import dev.mapwright.runtime.shuffle.TotalOrder;
import dev.mapwright.runtime.stage.StageCache;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.task.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the Driver's method for one Hadoop job: its inputs, its shuffle and its outputs, in Hadoop's own words. */
final class JobMethodEmitter {
    private static final ClassName JOB_CLASS = ClassName.get("org.apache.hadoop.mapreduce", "Job");
    private static final Java JOB = Java.atom("job");
    /** Longer lists of fields get a method of their own. */
    private static final int MAX_INLINE_FIELDS = 12;

    private final JobClasses classes;
    private final JobPlan job;
    private final Block block = new Block();
    private final Names locals = new Names(List.of("job", "workflow", "java", "dev", "org", "jobs"));
    private final List<MethodSpec> helpers = new ArrayList<>();

    JobMethodEmitter(JobClasses classes, JobPlan job) {
        this.classes = classes;
        this.job = job;
    }

    List<MethodSpec> emit(String name) {
        block.add("$T job = workflow.newJob($S)", JOB_CLASS, job.name());
        for (int index = 0; index < job.maps().size(); index++) {
            input(job.maps().get(index), classes.mappers(job).get(index));
        }
        job.steps()
                .filter(Step.Join.class::isInstance)
                .map(join -> ((Step.Join) join).right().stage())
                .distinct()
                .forEach(stage ->
                        block.add(Java.callStatic(StageCache.class, "addCacheStage", JOB, Java.string(stage))));
        shuffle();
        job.sinks().targets().forEach(this::output);
        String kept = job.sinks().keptAs();
        if (kept != null) {
            block.comment("Kept for later jobs, in binary, until the run ends.", 0);
            Java output =
                    declare(Output.class, "kept", JOB, Java.string(SinkEmitter.keptOutput(kept)), keptSchema(kept));
            block.add(output.invoke("setStage", Java.string(kept)));
        }
        block.add("return job");
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(JOB_CLASS)
                .addParameter(Workflow.class, "workflow")
                .addException(IOException.class);
        return Stream.concat(Stream.of(MethodWriter.whole(method, block)), helpers.stream())
                .toList();
    }

    private Java keptSchema(String kept) {
        return Java.call("$L()", classes.schemaMethod(kept));
    }

    private Java declare(Class<?> type, String name, Java... arguments) {
        Java variable = Java.atom(locals.variable(name));
        block.add("$T $L = $L", type, variable, Java.callStatic(type, "addTo", arguments));
        return variable;
    }

    private void input(JobPlan.MapTask map, ClassName mapper) {
        block.comment(
                map.reading() instanceof JobPlan.External external
                        ? classes.quote(external.source().origin())
                        : "Rows that an earlier job kept.",
                0);
        Java input = declare(Input.class, job.maps().size() == 1 ? "input" : map.name(), JOB, Java.string(map.name()));
        switch (map.reading()) {
            case JobPlan.External(Source.External source, Set<Field> used) -> external(input, source, used);
            case JobPlan.Kept kept -> {
                block.add(input.invoke("setStage", Java.string(kept.name()), keptSchema(kept.name())));
                if (kept.keepsParts()) {
                    block.add(input.invoke("keepPartFiles"));
                }
            }
        }
        block.add(input.invoke("setMapperClass", Java.call("$T.class", mapper)));
    }

    private void external(Java input, Source.External source, Set<Field> used) {
        ClassName format = ClassName.bestGuess(source.format().className());
        block.add(input.invoke("setInputFormatClass", Java.call("$T.class", format)));
        if (!source.paths().isEmpty()) {
            Java[] paths = source.paths().stream().map(DriverEmitter::template).toArray(Java[]::new);
            block.add(input.invoke(
                    "setInputPaths",
                    source.takesArguments()
                            ? DriverEmitter.WORKFLOW.invoke("inputPathsOr", paths)
                            : Java.callStatic(List.class, "of", paths)));
        }
        options(input, format, source.options());
        List<CodeBlock> fields = source.fields().stream()
                .map(field -> field(field, used.contains(field.field())).code())
                .toList();
        CodeBlock setFields =
                CodeBlock.of("setFields($L$L)", fields.size() > 1 ? "\n" : "", CodeBlock.join(fields, ",\n"));
        if (fields.size() <= MAX_INLINE_FIELDS) {
            block.add("$L.$L", input, setFields);
        } else {
            String method = classes.driverMembers().variable("declare fields of " + job.name());
            helpers.add(MethodSpec.methodBuilder(method)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .addParameter(Input.class, "input")
                    .addStatement("input.$L", setFields)
                    .build());
            block.add("$L($L)", method, input);
        }
        split(input, source.split());
    }

    private static Java field(Source.Declared declared, boolean isUsed) {
        Java field = Java.callStatic(
                        InputField.class,
                        "of",
                        Java.string(declared.field().name()),
                        JavaTypes.fieldType(declared.field().type()))
                .invoke("declaredOnLine", Java.number(declared.line()));
        field = declared.from() == null ? field : field.invoke("from", Java.string(declared.from()));
        if (declared.first() > 0) {
            field = field.invoke(
                    "at",
                    IntStream.of(declared.first(), declared.last())
                            .distinct()
                            .mapToObj(Java::number)
                            .toArray(Java[]::new));
        }
        field = declared.pattern() == null ? field : Java.call("$L\n$>$>.pattern($S)$<$<", field, declared.pattern());
        field = declared.nulls().isEmpty()
                ? field
                : field.invoke(
                        "nulls", declared.nulls().stream().map(Java::string).toArray(Java[]::new));
        return isUsed ? field : field.invoke("unused");
    }

    private void split(Java input, Source.Split split) {
        if (split.bytes() > 0) {
            int unit = Math.min(Long.numberOfTrailingZeros(split.bytes()) / 10, 3);
            block.add("$L.setMaxInputSplitSize($LL$L)", input, split.bytes() >> (10 * unit), " * 1024".repeat(unit));
        }
        if (split.combines()) {
            block.add(input.invoke("setCombineSmallFiles", Java.Plain.TRUE));
        }
        if (split.lines() > 0) {
            block.add(input.invoke("setNumLinesPerSplit", Java.number(split.lines())));
        }
        if (split.isPerFile()) {
            block.add(input.invoke("setSplitPerFile", Java.Plain.TRUE));
        }
    }

    private void options(Java section, ClassName format, List<Option> options) {
        for (Option option : options) {
            block.add(section.invoke(
                    "set",
                    Java.call("$T.$L", format, option.key().toUpperCase(Locale.ROOT)),
                    switch (option.value()) {
                        case Option.Text(String text, boolean isTemplate) ->
                            isTemplate ? DriverEmitter.template(text) : Java.string(text);
                        case Option.Texts(List<String> texts) ->
                            Java.callStatic(
                                    List.class,
                                    "of",
                                    texts.stream().map(Java::string).toArray(Java[]::new));
                        case Option.Flag(boolean isSet) -> Java.atom(String.valueOf(isSet));
                        case Option.Whole(long number) -> Java.atom(number + "L");
                    }));
        }
    }

    private void shuffle() {
        JobPlan.ReduceTask reduce = job.reduce();
        if (reduce == null) {
            block.add(JOB.invoke("setNumReduceTasks", Java.number(0)));
            return;
        }
        block.comment(classes.quote(reduce.shuffle().origin()), 0);
        boolean isCombined = reduce.shuffle() instanceof Step.Top
                || (reduce.shuffle() instanceof Step.Group group
                        && !group.aggregates().isEmpty());
        block.add(Java.callStatic(Shuffle.class, isCombined ? "useCombinedBlocks" : "useSortedBlocks", JOB));
        if (reduce.isInTotalOrder()) {
            block.add(Java.callStatic(TotalOrder.class, "partitionBySample", JOB));
        }
        block.add(JOB.invoke("setReducerClass", Java.call("$T.class", classes.reducer(job))));
        block.add(JOB.invoke(
                "setNumReduceTasks",
                reduce.fixedReducers().isPresent()
                        ? Java.number(reduce.fixedReducers().getAsInt())
                        : Java.call("$T.AUTOMATIC", Workflow.class)));
    }

    private void output(Target target) {
        block.comment(classes.quote(target.origin()), 0);
        Java schema = Schemas.ofFields(target.fields());
        if (target.fields().size() > MAX_INLINE_FIELDS) {
            String method = classes.driverMembers().variable(target.name() + " fields");
            helpers.add(Schemas.method(method, Ordering.ascending(target.fields()))
                    .addModifiers(Modifier.PRIVATE)
                    .build());
            schema = Java.call("$L()", method);
        }
        Java output = declare(Output.class, target.name(), JOB, Java.string(target.name()), schema);
        ClassName format = ClassName.bestGuess(target.format().className());
        block.add(output.invoke("setOutputFormatClass", Java.call("$T.class", format)));
        if (target.path() != null) {
            Java path = DriverEmitter.template(target.path());
            block.add(output.invoke(
                    "setOutputPath",
                    target.takesArguments() ? DriverEmitter.WORKFLOW.invoke("outputPathOr", path) : path));
        }
        if (target.overwrites()) {
            block.add(output.invoke(
                    "setOverwrite",
                    target.takesArguments() ? DriverEmitter.WORKFLOW.invoke("writesToSpecPath") : Java.Plain.TRUE));
        }
        if (!target.routes().isEmpty()) {
            block.add(output.invoke("setRouted", Java.Plain.TRUE));
        }
        options(output, format, target.options());
    }
}
