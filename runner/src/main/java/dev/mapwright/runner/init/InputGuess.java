package dev.mapwright.runner.init;

import dev.mapwright.runtime.value.FieldType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * How to read some data.
 *
 * @param options the input's keys besides {@code path}, {@code format} and {@code fields}, with their values as YAML
 * @param remark what the spec's reader should know of the guess
 * @param badShare the share of the records seen that do not fit
 */
record InputGuess(
        String format, SequencedMap<String, String> options, List<FieldGuess> fields, String remark, double badShare) {
    /**
     * One field.
     *
     * @param source its column's name or path, or null if it is found by its place
     * @param details its keys besides {@code type} and {@code from}, with their values as YAML
     */
    record FieldGuess(@Nullable String source, FieldType type, SequencedMap<String, String> details, String remark) {
        FieldGuess(@Nullable String source, FieldType type) {
            this(source, type, new LinkedHashMap<>(), "");
        }
    }
}
