package dev.mapwright.runner.spectest;

import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows each row to a writer that may refuse it, and gives the record of another. */
final class BothWriters extends RowWriter {
    private final RowWriter judge;
    private final RowWriter keeper;

    BothWriters(RowWriter judge, RowWriter keeper) {
        this.judge = judge;
        this.keeper = keeper;
    }

    private RowWriter both(Consumer<RowWriter> action) {
        action.accept(judge);
        action.accept(keeper);
        return this;
    }

    @Override
    public Bytes record() {
        judge.record();
        return keeper.record();
    }

    @Override
    public RowWriter begin() {
        return both(RowWriter::begin);
    }

    @Override
    public RowWriter putNull() {
        return both(RowWriter::putNull);
    }

    @Override
    public RowWriter putString(@Nullable Utf8 value) {
        return both(writer -> writer.putString(value));
    }

    @Override
    public RowWriter putDecimal(@Nullable Decimal value) {
        return both(writer -> writer.putDecimal(value));
    }

    @Override
    public RowWriter putBytes(@Nullable Bytes value) {
        return both(writer -> writer.putBytes(value));
    }

    @Override
    public RowWriter putList(@Nullable ValueList value) {
        return both(writer -> writer.putList(value));
    }

    @Override
    public RowWriter putInt(int value) {
        return both(writer -> writer.putInt(value));
    }

    @Override
    public RowWriter putLong(long value) {
        return both(writer -> writer.putLong(value));
    }

    @Override
    public RowWriter putDouble(double value) {
        return both(writer -> writer.putDouble(value));
    }

    @Override
    public RowWriter putBool(boolean value) {
        return both(writer -> writer.putBool(value));
    }

    @Override
    public RowWriter putDate(int value) {
        return both(writer -> writer.putDate(value));
    }

    @Override
    public RowWriter putTimestamp(long value) {
        return both(writer -> writer.putTimestamp(value));
    }
}
