package dev.mapwright.runner.spectest;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.ValueList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A row that a test expects or a job wrote.
 *
 * @param text as a test would write it
 * @param exactPart the same without its doubles, which are compared apart
 */
record TypedRow(String text, String exactPart, List<Double> doubles) {
    /** Sums of doubles depend on their order in the last few digits. */
    private static final double RELATIVE_TOLERANCE = 1e-9;

    private static final double NEARLY_ZERO = 1e-15;

    static TypedRow of(Schema schema, Bytes record) {
        EncodedRow row = new EncodedRow(schema).moveTo(record);
        Builder builder = new Builder();
        builder.add("{");
        for (int field = 0; field < schema.size(); field++) {
            builder.add((field == 0 ? "" : ", ") + schema.name(field) + ": ");
            builder.addField(row, field, schema.type(field));
        }
        builder.add("}");
        return new TypedRow(builder.text.toString(), builder.exactPart.toString(), builder.doubles);
    }

    boolean matches(TypedRow other) {
        return exactPart.equals(other.exactPart)
                && IntStream.range(0, doubles.size())
                        .allMatch(index -> isClose(doubles.get(index), other.doubles.get(index)));
    }

    private static boolean isClose(double left, double right) {
        return Math.abs(left - right)
                <= Math.max(NEARLY_ZERO, RELATIVE_TOLERANCE * Math.max(Math.abs(left), Math.abs(right)));
    }

    private static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final StringBuilder exactPart = new StringBuilder();
        private final List<Double> doubles = new ArrayList<>();

        void add(String part) {
            text.append(part);
            exactPart.append(part);
        }

        void addField(EncodedRow row, int field, FieldType type) {
            if (row.isNull(field)) {
                add("null");
            } else if (type.kind() == FieldType.Kind.LIST) {
                addList(requireNonNull(row.getList(field)));
            } else {
                ByteBuilder printed = new ByteBuilder();
                Printer.printField(printed, row, field, type);
                addValue(printed, type);
            }
        }

        private void addList(ValueList list) {
            add("[");
            for (int index = 0; index < list.size(); index++) {
                add(index == 0 ? "" : ", ");
                if (list.isNull(index)) {
                    add("null");
                } else if (list.elementType().kind() == FieldType.Kind.LIST) {
                    addList(list.getList(index, new ValueList()));
                } else {
                    ByteBuilder printed = new ByteBuilder();
                    Printer.printElement(printed, list, index);
                    addValue(printed, list.elementType());
                }
            }
            add("]");
        }

        private void addValue(ByteBuilder printed, FieldType type) {
            switch (type.kind()) {
                case DOUBLE -> {
                    text.append(printed);
                    exactPart.append('~');
                    doubles.add(Double.valueOf(printed.toString()));
                }
                case STRING, BYTES -> {
                    ByteBuilder quoted = new ByteBuilder();
                    Printer.printJsonString(quoted, printed.view(new Bytes()));
                    add(quoted.toString());
                }
                default -> add(printed.toString());
            }
        }
    }
}
