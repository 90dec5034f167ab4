package dev.mapwright.runner.init;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.csv.CsvInputFormat;
import dev.mapwright.runtime.format.delimited.DelimitedInputFormat;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.columns.HeaderSearch;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Finds the names and types of a table's columns. */
final class TableGuesser {
    private TableGuesser() {}

    static InputGuess guess(TableShape shape, boolean isNamedCsv, Configuration settings) throws IOException {
        refuseBlanksBeforeQuotes(shape);
        boolean hasHeader = shape.hasHeader(isNamedCsv);
        List<String> names = hasHeader ? shape.rows().getFirst() : Collections.nCopies(shape.width(), "");
        List<String> simple = names.stream().map(HeaderSearch::simplify).toList();
        // A column whose name cannot find it is found by its place.
        IntPredicate isNamed =
                column -> !names.get(column).isBlank() && Collections.frequency(simple, simple.get(column)) == 1;
        List<InputField> texts = IntStream.range(0, shape.width())
                .mapToObj(column -> {
                    InputField text = InputField.of("column_" + (column + 1), FieldType.STRING);
                    return isNamed.test(column) ? text.from(names.get(column)) : hasHeader ? text.at(column + 1) : text;
                })
                .toList();
        boolean isCsv = shape.format().equals("csv");
        CsvInputFormat.SEPARATOR.set(settings, shape.separator());
        CsvInputFormat.HEADER.set(settings, hasHeader);
        List<TypeGuess> types =
                Stream.generate(TypeGuess::new).limit(shape.width()).toList();
        RecordSample sample =
                RecordSample.read(isCsv ? new CsvInputFormat() : new DelimitedInputFormat(), settings, texts, row -> {
                    for (int column = 0; column < types.size(); column++) {
                        types.get(column).add(String.valueOf(row.getString(column)));
                    }
                });

        SequencedMap<String, String> options = new LinkedHashMap<>();
        options.put("separator", YamlText.of(shape.separator()));
        options.put("header", String.valueOf(hasHeader));
        String mark = decimalMark(types, shape.separator());
        if (",".equals(mark)) {
            options.put("decimal_mark", YamlText.of(","));
        }
        List<InputGuess.FieldGuess> fields = new ArrayList<>();
        for (int column = 0; column < types.size(); column++) {
            fields.add(types.get(column).toField(isNamed.test(column) ? names.get(column) : null, mark));
            if (hasHeader && !isNamed.test(column)) {
                fields.getLast().details().put("at", String.valueOf(column + 1));
            }
        }
        String remark = sample.describe()
                + (hasHeader && shape.start() > 0 ? " What stands above the header is passed over." : "");
        return new InputGuess(shape.format(), options, fields, remark, sample.badShare());
    }

    /** Such a table has its columns only because every row is cut in the same wrong place. */
    private static void refuseBlanksBeforeQuotes(TableShape shape) throws JobException {
        if (shape.rows().stream().allMatch(row -> row.stream().anyMatch(cell -> cell.matches(" +\"[^\"]*")))) {
            throw new JobException("quoted values have a blank before them, which makes their quotes plain text, so"
                    + " they would be cut in two; remove the blanks after the separators");
        }
    }

    /** Files with semicolons often come from where 1.234 is a whole number. */
    private static @Nullable String decimalMark(List<TypeGuess> types, String separator) {
        if (types.stream().anyMatch(type -> type.needsMark("."))) {
            return ".";
        }
        return types.stream().anyMatch(type -> type.needsMark(",")) ? "," : separator.equals(";") ? null : ".";
    }
}
