package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.aggregate.Count;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;

/** Sends a group's values for an aggregate that needs them in order, as each distinct value and its count. */
final class Tally implements RowSink {
    private final RowEncoder key;
    private final RowEncoder encoder;
    private final Count count = new Count();
    private final Groups groups;
    private final ByteBuilder joined = new ByteBuilder();
    private final Bytes joinedView = new Bytes();

    Tally(Shuffle shuffle, RowEncoder key, Schema keySchema, int tag, Schema schema) {
        this.key = key;
        this.encoder = new RowEncoder(schema);
        EncodedRow keyFields = new EncodedRow(keySchema);
        Bytes group = new Bytes();
        Bytes row = new Bytes();
        groups = new Groups(shuffle, key, new Aggregate[] {count}, (both, times) -> {
            int keyEnd = keyFields.moveTo(both).startOf(keySchema.size());
            group.set(both.array(), both.start(), keyEnd);
            row.set(both.array(), keyEnd, both.end());
            shuffle.add(group, tag, row, times);
        });
    }

    Groups groups() {
        return groups;
    }

    @Override
    public RowWriter row() {
        return encoder.begin();
    }

    @Override
    public void write() throws IOException {
        count.add(groups.find(
                joined.clear().append(key.record()).append(encoder.record()).view(joinedView)));
    }
}
