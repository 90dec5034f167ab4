package dev.mapwright.dsl.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of a spec's {@code tests}. A row maps field names to their text, with lists as JSON and nulls left out.
 *
 * @param given what stands in for each stage's files or database, by the stage's name
 * @param badRecords how many records the run must skip
 * @param error a part of the message that the run must fail with, or null if it must succeed
 */
public record SpecTest(
        int line,
        String name,
        Map<String, String> parameters,
        Map<String, Given> given,
        List<Expected> expected,
        long badRecords,
        @Nullable String error) {

    /** A test's input. */
    public sealed interface Given {}

    /** The texts of files, by their relative paths, for the input's own format to read. */
    public record GivenTexts(Map<String, String> files) implements Given {}

    /** A file or folder, relative to the spec. */
    public record GivenFile(String path) implements Given {}

    /** Rows that take the place of what the format would read. */
    public record GivenRows(List<Map<String, String>> rows) implements Given {}

    /**
     * All that one output must hold.
     *
     * @param rows by route, or else all under {@link #ANY_ROUTE}
     */
    public record Expected(Target output, boolean isOrdered, Map<String, List<Map<String, String>>> rows) {
        public static final String ANY_ROUTE = "";
    }
}
