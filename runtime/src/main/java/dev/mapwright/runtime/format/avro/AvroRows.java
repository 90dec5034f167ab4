package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.stored.StoredRows;
import dev.mapwright.runtime.input.stored.StoredValue;
import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;

/** The records of a piece of an Avro file. */
final class AvroRows extends StoredRows {
    private static final int ROWS_IN_BLOCK = 4096;

    private final AvroBlocks blocks;
    private final AvroDecoder decoder = new AvroDecoder();
    private final RecordPlan plan;
    private final StoredValue[] values;
    private long records;
    private long taken;
    private long stop;

    AvroRows(AvroBlocks blocks, List<InputField> fields) throws JobException {
        super(fields);
        this.blocks = blocks;
        AvroColumn root = rootOf(blocks);
        plan = new RecordPlan(root);
        values = new StoredValue[fields.size()];
        for (int index = 0; index < values.length; index++) {
            InputField field = fields.get(index);
            List<AvroColumn> path = root.pathTo(field, blocks.fileName());
            bind(index, path.get(path.size() - 1).type().checkedForColumn(field, blocks.fileName()));
            values[index] = field.isUsed() ? plan.want(path) : new StoredValue();
        }
    }

    /** A file of bare values has the one column {@code value}. */
    static AvroColumn rootOf(AvroBlocks blocks) throws JobException {
        return new AvroColumn("", 0, asRecord(blocks.schema()));
    }

    private static Schema asRecord(Schema schema) {
        return schema.getType() == Schema.Type.RECORD
                ? schema
                : Schema.createRecord("Row", null, null, false, List.of(new Schema.Field("value", schema)));
    }

    @Override
    public boolean nextBlock() throws IOException {
        while (taken == records) {
            if (decoder.remaining() != 0) {
                throw mismatch();
            }
            long count = blocks.next(decoder);
            if (count < 0) {
                return false;
            }
            records = count;
            taken = 0;
        }
        stop = Math.min(records, taken + ROWS_IN_BLOCK);
        return true;
    }

    @Override
    public boolean next() throws IOException {
        if (taken == stop) {
            return false;
        }
        taken++;
        try {
            plan.read(decoder);
        } catch (IndexOutOfBoundsException damage) {
            throw mismatch();
        } catch (StackOverflowError tooDeep) {
            throw new JobException(describePlace() + " is nested too deeply to read");
        }
        if (decoder.remaining() < 0) {
            throw mismatch();
        }
        return true;
    }

    private JobException mismatch() {
        return blocks.damagedBlock("does not match the schema");
    }

    @Override
    protected StoredValue value(int field) {
        return values[field];
    }

    @Override
    public float progress() {
        return blocks.progress();
    }

    @Override
    public RecordPlace place() {
        return new RecordPlace(blocks.fileName(), blocks.blockOffset(), rowText());
    }

    @Override
    public String describePlace() {
        return blocks.fileName() + ", record " + taken + " of the block at byte " + blocks.blockOffset();
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }
}
