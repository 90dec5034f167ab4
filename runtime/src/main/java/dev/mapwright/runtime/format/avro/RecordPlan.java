package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.input.stored.StoredValue;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the wanted fields of a record, and of the records in it, and passes over the others. */
final class RecordPlan {
    private final ValuePlan[] plans;
    private final @Nullable StoredValue[] values;
    private final @Nullable RecordPlan[] records;

    RecordPlan(AvroColumn record) {
        plans = record.members().stream()
                .map(member -> ValuePlan.of(member.schema()))
                .toArray(ValuePlan[]::new);
        values = new StoredValue[plans.length];
        records = new RecordPlan[plans.length];
    }

    /** Asks for the column at the end of a path, and returns what will hold each of its values. */
    StoredValue want(List<AvroColumn> path) {
        int position = path.get(0).position();
        if (path.size() == 1) {
            StoredValue value = Objects.requireNonNullElseGet(values[position], StoredValue::new);
            values[position] = value;
            return value;
        }
        RecordPlan record = Objects.requireNonNullElseGet(records[position], () -> new RecordPlan(path.get(0)));
        records[position] = record;
        return record.want(path.subList(1, path.size()));
    }

    void read(AvroDecoder in) {
        for (int field = 0; field < plans.length; field++) {
            StoredValue value = values[field];
            RecordPlan record = records[field];
            if (value != null) {
                plans[field].read(in, value);
            } else if (record == null) {
                plans[field].skip(in);
            } else if (plans[field].branch(in).isNull()) {
                record.setNull();
            } else {
                record.read(in);
            }
        }
    }

    private void setNull() {
        for (int field = 0; field < plans.length; field++) {
            if (values[field] != null) {
                values[field].setNull();
            } else if (records[field] != null) {
                records[field].setNull();
            }
        }
    }
}
