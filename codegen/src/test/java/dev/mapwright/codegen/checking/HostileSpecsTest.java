package dev.mapwright.codegen.checking;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Huge and deeply nested specs are refused or checked, on an ordinary stack and with output of an ordinary size. */
class HostileSpecsTest {
    private static final String ENDS =
            "input: {path: in, format: csv, fields: {a: int, s: string}}\noutput: {path: out}\n";
    private static final String LIMIT = "limit-exceeded";
    private static final String VALID = "";

    private static String computing(String expression) {
        return ENDS + "map:\n  - set:\n      x: \"" + expression + "\"\n";
    }

    private static String windowed(String expression) {
        return ENDS + "reduce:\n  - window:\n      per: s\n      set:\n        x: " + expression + "\n";
    }

    private static String nested(String before, String after, int depth) {
        return before.repeat(depth) + "a" + after.repeat(depth);
    }

    /** The pattern so many times, with # for a number and ^ for the one before. */
    private static String numbered(String pattern, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> pattern.replace("#", "" + number).replace("^", "" + (number - 1)))
                .collect(joining());
    }

    private static String wide(String name) {
        return "output: {path: out}\ninput:\n  path: in\n  format: csv\n  fields:\n"
                + numbered("    " + name + "#: int\n", Limits.FIELDS - 1);
    }

    private static Arguments spec(String name, String firstCode, String text) {
        return Arguments.argumentSet(name, firstCode, text);
    }

    static Stream<Arguments> specs() {
        return Stream.of(
                spec("alias bomb", LIMIT, "a0: &a0 [x, x]\n" + numbered("a#: &a# [*a^, *a^, *a^, *a^]\n", 30)),
                spec("merge bomb", LIMIT, "a0: &a0 {x: y}\n" + numbered("a#: &a# {<<: [*a^, *a^]}\n", 60)),
                spec(
                        "long text repeated",
                        LIMIT,
                        "a: &a " + "x".repeat(200_000) + "\nb: [" + "*a, ".repeat(9_000) + "]"),
                spec("alias of itself", "yaml-syntax", "input: &a [*a]\noutput: {path: out}"),
                spec("deep brackets", LIMIT, "[".repeat(400_000)),
                spec("deep lists", LIMIT, "- ".repeat(200_000)),
                spec("deep aliases", LIMIT, "a0: &a0 x\n" + numbered("a#: &a# [*a^]\n", 200)),
                spec("deep parentheses", LIMIT, computing(nested("(", ")", 1_500))),
                spec("deepest calls", VALID, computing(nested("abs(", ")", Limits.EXPRESSION_DEPTH - 1))),
                spec("signs", LIMIT, computing(nested("- ", "", 3_000))),
                spec("negations", LIMIT, computing(nested("not ", "", 3_000))),
                spec("casts", LIMIT, computing(nested("", "::int", 1_500))),
                spec("longest sum", VALID, computing(nested("", "+a", 1_990))),
                spec("longest decimal sum", VALID, computing(nested("", "+0.5", 1_990))),
                spec("longest date sum", VALID, computing("date '2027-01-01'" + "+a".repeat(1_990))),
                spec("too long a sum", LIMIT, computing(nested("", "+a", 20_000))),
                spec(
                        "long sums compared",
                        VALID,
                        windowed("collect(distinct %s order by %<s)".formatted(nested("", "+a", 990)))),
                spec("many whens", VALID, computing("case a" + numbered(" when # then a", 990) + " end")),
                spec("deep cases", VALID, computing(nested("case when a = 1 then 1 else ", " end", 95))),
                spec("deep between", VALID, computing(nested("if(", " between 1 and 2, 1, 2)", 95))),
                spec("deep in", VALID, computing(nested("if(", " in (1, 2, a), 1, 2)", 95))),
                spec("deep nullif", VALID, computing(nested("nullif(", ", 1)", 95))),
                spec("deep case subjects", VALID, computing(nested("case ", " when 1 then 2 when 2 then 1 end", 95))),
                spec("deep and wide greatest", VALID, computing(nested("greatest(", ", a".repeat(99) + ")", 19))),
                spec("deep lag defaults", "misplaced-aggregate", windowed(nested("lag(a, 1, ", ")", 95))),
                spec("deep count_if", "misplaced-aggregate", windowed(nested("count_if(", " > 0)", 95))),
                spec("many aggregates", VALID, windowed("sum(a)" + "+sum(a)".repeat(790))),
                spec(
                        "lists in lists",
                        LIMIT,
                        ENDS + "map:\n  - set: {x0: a}\n" + numbered("  - set: {x#: \"[x^]\"}\n", 900)),
                spec("huge expression", LIMIT, computing("a" + " ".repeat(400_000))),
                spec("huge number", "invalid-constant", computing("9".repeat(40_000))),
                spec("huge name", "needs-quotes", computing("b".repeat(40_000))),
                spec("huge path", LIMIT, ENDS.replace("out}", "x/".repeat(200_000) + "}")),
                spec("huge size", LIMIT, ENDS.replace("csv", "csv, split: {size: " + "0".repeat(400_000) + "}")),
                spec(
                        "huge type",
                        "unknown-type",
                        ENDS.replace("int", "list<".repeat(1_500) + "int" + ">".repeat(1_500))),
                spec("deep regex", "invalid-constant", computing("matches(s, '" + "(".repeat(9_000) + "')")),
                spec(
                        "slow regexes",
                        LIMIT,
                        ENDS + "map:\n" + ("  - filter: matches(s, '" + "a".repeat(9_900) + "')\n").repeat(50)),
                spec(
                        "many braces",
                        "unknown-field",
                        ENDS + "map:\n" + ("  - counter: {name: '" + "{q}".repeat(3_300) + "'}\n").repeat(50)),
                spec(
                        "odd urls",
                        VALID,
                        "input: {path: in}\noutput:\n"
                                + numbered(
                                        "  - {format: jdbc, table: t#, url: 'jdbc:" + ":a/;".repeat(2_400) + "'}\n",
                                        50)),
                spec(
                        "odd queries",
                        VALID,
                        "output: {path: out}\ninput:\n"
                                + "  - {format: jdbc, url: 'jdbc:x', fields: {a: int}, query: '%s'}\n"
                                        .formatted("/* ".repeat(3_300))
                                        .repeat(50)),
                spec(
                        "odd paths",
                        VALID,
                        "input: {path: in}\noutput:\n"
                                + numbered("  - path: 'o#" + "/".repeat(4_900) + "${".repeat(2_500) + "'\n", 50)),
                spec(
                        "odd sort keys",
                        "expression-syntax",
                        ENDS + "reduce:\n" + ("  - sort: a" + " ".repeat(9_900) + "b\n").repeat(50)),
                spec("many passwords", "unknown-key", "x: '" + "password:\"".repeat(45_000) + "'"),
                spec("many unknown keys", "unknown-key", ENDS + numbered("key#: 1\n", 24_000)),
                spec("many repeated keys", "duplicate-key", ENDS + "name: x\n".repeat(24_000)),
                spec("too many items", LIMIT, ENDS + "jars: [" + "a, ".repeat(100_000) + "]"),
                spec(
                        "most paths",
                        VALID,
                        "input: {path: [" + numbered("i#, ", Limits.PATHS) + "]}\noutput:\n"
                                + numbered("  - path: o#\n", Limits.OUTPUTS)),
                spec(
                        "many narrow outputs",
                        LIMIT,
                        ENDS.replace("{path: out}", "[" + "{format: discard}, ".repeat(15_000) + "]")),
                spec(
                        "many paths",
                        LIMIT,
                        "input: {path: [" + numbered("i#, ", 40_000) + "]}\noutput:\n"
                                + numbered("  - path: o#\n", 900)),
                spec(
                        "many outputs",
                        LIMIT,
                        wide("f").replace("{path: out}", "[" + "{format: discard}, ".repeat(15_000) + "]")),
                spec(
                        "many inputs",
                        LIMIT,
                        "stages:\n  w:\n" + wide("f").indent(4) + "output: {path: o}\ninput: ["
                                + "{stage: w}, ".repeat(15_000) + "]"),
                spec(
                        "many parameters",
                        "unknown-parameter",
                        "params:\n" + numbered("  parameter#: {}\n", 20_000)
                                + computing(numbered("$parametr#x + ", 1_000) + "1")),
                spec(
                        "many functions",
                        VALID,
                        ENDS + "functions:\n" + numbered("  f#: {method: a.B.c, returns: int}\n", 8_000)),
                spec(
                        "many unknown fields",
                        "unknown-field",
                        wide("a long field ") + "map:\n"
                                + ("  - filter: " + numbered("a_long_feld_#x + ", 1_900) + "1\n").repeat(5)),
                spec(
                        "many cut expressions",
                        "needs-quotes",
                        ENDS + "map:\n  - set: {" + numbered("x#: f(a, b), ", 11_000) + "}"),
                spec("many misread lines", "needs-quotes", ENDS + "map:\n" + "  - filter: 'a' = s\n".repeat(20_000)),
                spec(
                        "many warnings on a line",
                        "null-comparison",
                        ENDS + "# a\n".repeat(90_000) + "map: [{filter: " + "a = null or ".repeat(900) + "true}]"),
                spec("many wide steps", LIMIT, wide("f") + "reduce:\n" + "  - sort: f1\n".repeat(Limits.STEPS)),
                spec(
                        "many wide stages",
                        LIMIT,
                        "stages:\n  s0:\n" + wide("f").indent(4)
                                + numbered(
                                        "  s#: {repeat: {from: s^, max: 2}, input: {stage: previous}, reduce: ["
                                                + "{sort: f1}, ".repeat(150) + "]}\n",
                                        99)),
                spec(
                        "longest chain of stages",
                        VALID,
                        "input: {stage: s0}\noutput: {path: out}\nstages:\n"
                                + numbered("  s^: {input: {stage: s#}}\n", 99) + "  s99: {input: {path: in}}"));
    }

    @ParameterizedTest
    @MethodSource("specs")
    void isRefusedOrChecked(String firstCode, String text) {
        assertThat(text.length()).isLessThan(Limits.FILE_BYTES);
        LoadedSpec loaded = Fixtures.LOADER.load("job.yaml", text);
        assertThat(loaded.diagnostics().stream()
                        .findFirst()
                        .map(found -> found.code().id())
                        .orElse(VALID))
                .isEqualTo(firstCode);
        assertThat(Fixtures.rendered(loaded).length()).isLessThan(2_000 * Diagnostics.MAX_FINDINGS);
    }
}
