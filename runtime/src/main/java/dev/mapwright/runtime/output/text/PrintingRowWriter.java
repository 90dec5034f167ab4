package dev.mapwright.runtime.output.text;

import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** Prints each value of a row in its standard form. A subclass puts its own marks before and after. */
public abstract class PrintingRowWriter extends RowWriter {
    /** What a field's printed form can hold. */
    protected enum Content {
        /** Only ASCII letters, digits, spaces and the signs of numbers and times. */
        PLAIN,
        /** Any text. */
        TEXT,
        /** What stands for null. */
        NULL
    }

    protected final ByteBuilder out = new ByteBuilder();
    private final Bytes record = new Bytes();
    private int field;

    /** Writes what comes before a field's value, and returns where the value will start. */
    protected abstract int beginField();

    /** Takes the value that has been printed from a position on. */
    protected abstract void endField(int start, Content content);

    protected abstract void printNull();

    protected abstract void printString(Utf8 value);

    protected abstract void endRecord();

    /** The index of the field that is being put. */
    protected final int field() {
        return field;
    }

    private RowWriter finish(int start, Content content) {
        endField(start, content);
        field++;
        return this;
    }

    @Override
    public final RowWriter begin() {
        out.clear();
        field = 0;
        return this;
    }

    @Override
    public final Bytes record() {
        endRecord();
        return out.view(record);
    }

    @Override
    public final RowWriter putNull() {
        int start = beginField();
        printNull();
        return finish(start, Content.NULL);
    }

    @Override
    public final RowWriter putString(@Nullable Utf8 value) {
        if (value == null) {
            return putNull();
        }
        int start = beginField();
        printString(value);
        return finish(start, Content.TEXT);
    }

    @Override
    public final RowWriter putDecimal(@Nullable Decimal value) {
        if (value == null) {
            return putNull();
        }
        int start = beginField();
        Printer.printDecimal(out, value);
        return finish(start, Content.PLAIN);
    }

    @Override
    public final RowWriter putBytes(@Nullable Bytes value) {
        if (value == null) {
            return putNull();
        }
        int start = beginField();
        Printer.printBytes(out, value);
        return finish(start, Content.TEXT);
    }

    @Override
    public final RowWriter putList(@Nullable ValueList value) {
        if (value == null) {
            return putNull();
        }
        int start = beginField();
        Printer.printList(out, value);
        return finish(start, Content.TEXT);
    }

    @Override
    public final RowWriter putInt(int value) {
        return putLong(value);
    }

    @Override
    public final RowWriter putLong(long value) {
        int start = beginField();
        Printer.printLong(out, value);
        return finish(start, Content.PLAIN);
    }

    @Override
    public final RowWriter putDouble(double value) {
        int start = beginField();
        Printer.printDouble(out, value);
        return finish(start, Content.PLAIN);
    }

    @Override
    public final RowWriter putBool(boolean value) {
        int start = beginField();
        Printer.printBool(out, value);
        return finish(start, Content.PLAIN);
    }

    @Override
    public final RowWriter putDate(int value) {
        int start = beginField();
        Printer.printDate(out, value);
        return finish(start, Content.PLAIN);
    }

    @Override
    public final RowWriter putTimestamp(long value) {
        int start = beginField();
        Printer.printTimestamp(out, value);
        return finish(start, Content.PLAIN);
    }
}
