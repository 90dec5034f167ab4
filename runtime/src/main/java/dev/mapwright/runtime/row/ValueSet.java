package dev.mapwright.runtime.row;

import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.FieldType;

/** The constants of a long {@code in (...)}, hashed. */
public final class ValueSet {
    private final KeyTable values = new KeyTable();
    private final RowEncoder encoder;

    public ValueSet(FieldType type, String... texts) {
        encoder = new RowEncoder(Schema.of(Column.of("value", type)));
        for (String text : texts) {
            values.add(TypedText.put(encoder.begin(), type, text).record());
        }
    }

    /** Starts a value for {@link #contains}. */
    public RowWriter value() {
        return encoder.begin();
    }

    public boolean contains(RowWriter value) {
        return values.find(value.record()) != KeyTable.ABSENT;
    }
}
