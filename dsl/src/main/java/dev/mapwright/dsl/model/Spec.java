package dev.mapwright.dsl.model;

import dev.mapwright.dsl.catalog.Signature;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole spec with no errors.
 *
 * @param fileName the name of its file, without folders
 * @param stages each after those that it reads
 * @param userCode the jars, and the classes in them, that it names
 */
public record Spec(
        String fileName,
        String name,
        String description,
        @Nullable String javaPackage,
        List<Parameter> parameters,
        SequencedMap<String, String> hadoop,
        BadRecords badRecords,
        UserCode userCode,
        List<Stage> stages,
        List<SpecTest> tests) {
    /**
     * A value that is given when the job runs.
     *
     * @param roles what functions take it for, such as a regex
     */
    public record Parameter(
            int line,
            String name,
            Type type,
            @Nullable String defaultValue,
            String description,
            List<Signature.Role> roles) {
        public Parameter alsoUsedAs(Signature.Role role) {
            return new Parameter(
                    line,
                    name,
                    type,
                    defaultValue,
                    description,
                    Stream.concat(roles.stream(), Stream.of(role)).distinct().toList());
        }
    }

    /** How many bad records may be skipped, as a number or with {@code %}; null if none. */
    public record BadRecords(
            int line, @Nullable String max, @Nullable String path) {
        public static final BadRecords FAIL = new BadRecords(0, null, null);

        public boolean areSkipped() {
            return max != null;
        }
    }
}
