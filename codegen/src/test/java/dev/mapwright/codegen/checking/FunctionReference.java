package dev.mapwright.codegen.checking;

import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.language.SpecialForm;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes docs/functions.md. */
final class FunctionReference {
    private FunctionReference() {}

    static String write() {
        Page page = new Page().paragraph("# Expressions and functions").paragraph("""
                Expressions are SQL's: `+ - * / %`, `||`, `= != <> < <= > >=`, `and or not`, `is [not] null`, `in (...)`,
                `between`, `like`, `case when`, `cast(x as TYPE)`, `date '1998-09-02'`, `[1, 2]` and `xs[i]`. `$NAME` is a parameter.
                A field name that is not a plain word goes in backquotes. `'text'` has no escapes and `e'\\t'` has. `0.85` is a
                decimal and `0.85e0` a double.

                Positions count from 1, and lengths and positions in text count code points. Overflow, division by zero, NaN and
                infinity make a bad record.
                """);
        List<String> header = List.of("Call", "Gives");
        page.paragraph("## Choice and null")
                .table(
                        header,
                        Stream.of(SpecialForm.values())
                                .map(form -> List.of(Page.code(form.usage()), form.description())));
        page.paragraph("## Aggregates")
                .paragraph("For `group`, `window` and a repeat's `until`. They skip nulls.")
                .table(header, aggregates(false));
        page.paragraph("## Window functions").table(header, aggregates(true));
        page.paragraph("## Functions")
                .paragraph(
                        "A null argument makes the result null. A `?` marks a result that can be null for other reasons too.");
        page.table(
                List.of("Call", "Gives", "Example"),
                new RuntimeCatalog().functions().values().stream().map(FunctionReference::row));
        return page.toString();
    }

    private static Stream<List<String>> aggregates(boolean arePositional) {
        return Stream.of(AggregateFunction.values())
                .filter(function -> function.isPositional() == arePositional)
                .map(function -> List.of(Page.code(function.usage()), function.description()));
    }

    private static List<String> row(List<Signature> overloads) {
        return List.of(
                sorted(overloads, signature -> Page.code(signature + " -> " + signature.result())),
                sorted(overloads, Signature::description),
                sorted(overloads, signature -> signature.example().isEmpty() ? "" : Page.code(signature.example())));
    }

    /** Reflection finds overloads in no fixed order. */
    private static String sorted(List<Signature> overloads, Function<Signature, String> part) {
        return overloads.stream()
                .map(part)
                .filter(text -> !text.isEmpty())
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .distinct()
                .collect(joining("<br>"));
    }
}
