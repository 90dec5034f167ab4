package dev.mapwright.dsl.language;

import static dev.mapwright.dsl.shape.Key.optional;

import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;

/** The shape of a spec's tests. Their rows have the spec's own fields, so a later check looks at those. */
final class TestShape {
    private static final Shape DATA = new Shape.Any();

    static final Key TESTS = optional(
            "tests",
            new Shape.ListOf(
                    new Shape.Block(
                            "a test",
                            optional("name", Shape.NAME, "What the test shows."),
                            optional(
                                            "given",
                                            DATA,
                                            "The input: text, a list of rows, `{file: PATH}` or `{files: {NAME: TEXT}}`.")
                                    .alsoCalled("input"),
                            optional(
                                    "given_stages",
                                    new Shape.MapOf(DATA, false),
                                    "The same for the inputs of stages, by their names."),
                            optional("params", new Shape.MapOf(DATA, true), "Values of the spec's parameters."),
                            optional(
                                            "expect",
                                            DATA,
                                            "The rows that are written: a list, or lists by route or output name.")
                                    .alsoCalled("output", "expected"),
                            optional(
                                    "expect_bad",
                                    new Shape.Whole(0, Integer.MAX_VALUE),
                                    "How many bad records are skipped; none by default."),
                            optional("expect_error", Shape.NAME, "A part of the message that the job fails with.")),
                    false,
                    true),
            "Small inputs with the rows that they must give. `mapwright test` runs them.");

    private TestShape() {}
}
