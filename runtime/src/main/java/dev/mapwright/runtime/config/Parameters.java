package dev.mapwright.runtime.config;

import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/** A spec's parameters with their values for this run. As a {@link Row}, its fields are in the order of declaration. */
public final class Parameters {
    private static final Setting<List<String>> BOUND = Setting.texts("parameters");
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]*)}");

    private final List<Column> columns = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    public static Parameters of(Configuration configuration) {
        Parameters parameters = new Parameters();
        for (String packed : BOUND.get(configuration)) {
            List<String> parts = Setting.split(packed);
            parameters.columns.add(Column.of(parts.get(0), FieldType.parse(parts.get(1))));
            parameters.texts.add(parts.get(2));
        }
        return parameters;
    }

    /** Adds a parameter, or throws {@link BadRecordException} if the text is no value of the type. */
    public static void bind(Configuration configuration, String name, FieldType type, String text) {
        TypedText.put(new RowEncoder(Schema.of(Column.of(name, type))).begin(), type, text);
        List<String> bound = new ArrayList<>(BOUND.get(configuration));
        bound.add(Setting.join(List.of(name, type.toString(), text)));
        BOUND.set(configuration, bound);
    }

    public Schema schema() {
        return new Schema(columns);
    }

    public Row row() {
        RowWriter encoder = new RowEncoder(schema()).begin();
        for (int index = 0; index < texts.size(); index++) {
            TypedText.put(encoder, columns.get(index).type(), texts.get(index));
        }
        return new EncodedRow(schema()).moveTo(encoder.record());
    }

    /** A row whose only field is one parameter's value. */
    public Row value(String name) {
        Column column = columns.get(indexOf(name));
        Schema schema = Schema.of(column);
        return new EncodedRow(schema)
                .moveTo(TypedText.put(new RowEncoder(schema).begin(), column.type(), text(name))
                        .record());
    }

    /** A parameter's value as it was given. */
    public String text(String name) {
        return texts.get(indexOf(name));
    }

    /** The index of a parameter, or -1. */
    public int indexOf(String name) {
        return columns.stream().map(Column::name).toList().indexOf(name);
    }

    /** Replaces each {@code ${NAME}} by the parameter's text. What is put in is not looked at again. */
    public String expand(String template) {
        return REFERENCE.matcher(template).replaceAll(reference -> Matcher.quoteReplacement(text(reference.group(1))));
    }
}
