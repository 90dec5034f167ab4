package dev.mapwright.runner.generated;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.runner.testing.JobFolder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.reflect.AccessFlag;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever {@code validate} accepts compiles with no warning, and runs. */
class AwkwardSpecsTest {
    private static final List<String> ODD_NAMES = List.of(
            "class",
            "int",
            "row",
            "key",
            "task",
            "output",
            "shuffle",
            "group",
            "groups",
            "fault",
            "java",
            "dev",
            "String",
            "KEY",
            "a b",
            "a-b",
            "aB",
            "a_b",
            "1st",
            "学号",
            "😀",
            "$L",
            "%",
            "*/",
            "\\u002a\\u002f",
            "\"",
            "@deprecated",
            "has a b",
            "value",
            "_",
            "İ",
            "ß",
            "null",
            "x\ny");

    @TempDir
    Path folder;

    private static String yaml(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
    }

    private static String each(int count, IntFunction<String> part, String separator) {
        return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
    }

    @Test
    void anyTextCanNameAFieldAStageOrAJob() {
        JobFolder job = new JobFolder(folder);
        int count = ODD_NAMES.size();
        job.write("in.txt", each(count, String::valueOf, "\t") + "\n");
        String stage = yaml("*/ \\u000a \"rows\" $L");

        List<String> rows = job.rows("name: " + stage + "\ndescription: "
                + yaml("*/ @deprecated {@link <b> \\u002a\\u002f\n\n" + "x".repeat(300)) + "\nstages:\n  " + stage
                + ":\n"
                + "    input: {path: DIR/in.txt, format: delimited, fields: {"
                + each(count, index -> yaml(ODD_NAMES.get(index)) + ": int", ", ") + "}}\n"
                + "    map: [{set: {"
                + each(
                        count,
                        index -> yaml(ODD_NAMES.get(index)) + ": " + yaml("`" + ODD_NAMES.get(index) + "` + 1"),
                        ", ")
                + "}}]\n"
                + "input: {stage: " + stage + "}\nmap: [{join: {with: " + stage
                + ", on: [class], type: semi}}]\nreduce: [{distinct: all}]\noutput: {path: DIR/out}\n");

        assertThat(rows).containsExactly(each(count, index -> String.valueOf(index + 1), "\t"));
    }

    @Test
    void fiveHundredFieldsPassThroughEveryKindOfShuffleInMethodsThatHotSpotCompiles() {
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", (each(500, String::valueOf, "\t") + "\n").repeat(2));
        String spec =
                "bad_records: {action: skip, max: 0}\nstages:\n  wide:\n    input: {path: DIR/in.txt, format: delimited, fields: {"
                        + each(500, index -> "f" + index + ": int", ", ") + "}}\n"
                        + "    map: [{set: {"
                        + each(500, index -> "f" + index + ": \"coalesce(f" + index + ", 0) * 0.5\"", ", ") + "}}]\n"
                        + "input: {stage: wide}\nreduce:\n  - join: {with: wide, on: [f1], type: semi}\n  - window: {per: [f0], order: [f1], set: {next: lead(f2)}}\n  - top: {n: 2, by: [next]}\n"
                        + "  - group: {aggregate: {" + each(500, index -> "s" + index + ": sum(f" + index + ")", ", ")
                        + "}}\noutput: {path: DIR/out}\n";

        assertThat(job.rows(spec)).containsExactly(each(500, index -> index + ".0", "\t"));
        JobFolder.compile(job.load(spec))
                .classes()
                .forEach((name, bytes) -> ClassFile.of().parse(bytes).methods().stream()
                        .filter(method ->
                                !name.endsWith("Driver") && !method.flags().has(AccessFlag.STATIC))
                        .forEach(method -> assertThat(
                                        ((CodeAttribute) method.code().orElseThrow()).codeLength())
                                .as(name + "." + method.methodName())
                                .isLessThan(8000)));
    }

    static Stream<Arguments> longExpressions() {
        return Stream.of(
                arguments("n" + " + n".repeat(1500), "10507"),
                arguments("(".repeat(45) + "n" + " + 1)".repeat(45), "52"),
                arguments("coalesce(try(".repeat(22) + "n" + " + 1), 0)".repeat(22), "29"),
                arguments(
                        "case " + each(300, index -> "when try(n + 0) = " + (306 - index) + " then " + index, " ")
                                + " end",
                        "299"),
                arguments(each(600, index -> "n = " + index, " or "), "true"),
                arguments("n in (" + each(1500, String::valueOf, ", ") + ")", "true"),
                arguments("size([" + each(900, _ -> "n", ", ") + "])", "900"),
                arguments("length(" + each(900, _ -> "n", " || ") + ")", "900"),
                arguments("greatest(" + each(100, index -> "n + " + index, ", ") + ")", "106"),
                arguments("[[n, null], [], null][1][1]", "7"),
                arguments("if(true, null, null) is null and (null + null) is null", "true"),
                arguments("size([]) + coalesce(length(null), 1)", "1"));
    }

    @ParameterizedTest
    @MethodSource("longExpressions")
    void longAndDeepExpressionsWork(String expression, String expected) {
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", "7\n");

        assertThat(job.rows("input: {path: DIR/in.txt, format: delimited, fields: {n: int}}\nmap: [{select: [{v: "
                        + yaml(expression) + "}]}]\noutput: {path: DIR/out}\n"))
                .containsExactly(expected);
    }

    @Test
    void everyFunctionsExampleGivesItsStatedResult() {
        List<String[]> examples = new RuntimeCatalog()
                .functions().values().stream()
                        .flatMap(List::stream)
                        .map(Signature::example)
                        .filter(example -> !example.isEmpty())
                        .map(example -> example.split(" => ", -1))
                        .toList();
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", "one row\n");

        List<String> rows = job.rows("input: {path: DIR/in.txt}\nmap: [{select: ["
                + each(examples.size(), index -> "{v" + index + ": " + yaml(examples.get(index)[0]) + "}", ", ")
                + "]}]\noutput: {path: DIR/out, null_text: 'null'}\n");

        assertThat(rows.getFirst().split("\t", -1))
                .hasSizeGreaterThan(50)
                .containsExactlyElementsOf(
                        examples.stream().map(example -> example[1]).toList());
    }
}
