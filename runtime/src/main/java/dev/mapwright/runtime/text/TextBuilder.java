package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** Joins values of any type into a string, for one call site. A null adds nothing. */
public final class TextBuilder {
    private final ByteBuilder out = new ByteBuilder();
    private final Utf8 text = new Utf8();

    public TextBuilder begin() {
        out.clear();
        return this;
    }

    /** The string so far, which is valid until the next {@link #begin}. */
    public Utf8 text() {
        return out.view(text);
    }

    public TextBuilder appendString(@Nullable Utf8 value) {
        if (value != null) {
            out.append(value);
        }
        return this;
    }

    public TextBuilder appendDecimal(@Nullable Decimal value) {
        if (value != null) {
            Printer.printDecimal(out, value);
        }
        return this;
    }

    public TextBuilder appendBytes(@Nullable Bytes value) {
        if (value != null) {
            Printer.printBytes(out, value);
        }
        return this;
    }

    public TextBuilder appendList(@Nullable ValueList value) {
        if (value != null) {
            Printer.printList(out, value);
        }
        return this;
    }

    public TextBuilder appendInt(int value) {
        Printer.printLong(out, value);
        return this;
    }

    public TextBuilder appendInt(boolean present, int value) {
        return present ? appendInt(value) : this;
    }

    public TextBuilder appendLong(long value) {
        Printer.printLong(out, value);
        return this;
    }

    public TextBuilder appendLong(boolean present, long value) {
        return present ? appendLong(value) : this;
    }

    public TextBuilder appendDouble(double value) {
        Printer.printDouble(out, value);
        return this;
    }

    public TextBuilder appendDouble(boolean present, double value) {
        return present ? appendDouble(value) : this;
    }

    public TextBuilder appendBool(boolean value) {
        Printer.printBool(out, value);
        return this;
    }

    public TextBuilder appendBool(boolean present, boolean value) {
        return present ? appendBool(value) : this;
    }

    public TextBuilder appendDate(int value) {
        Printer.printDate(out, value);
        return this;
    }

    public TextBuilder appendDate(boolean present, int value) {
        return present ? appendDate(value) : this;
    }

    public TextBuilder appendTimestamp(long value) {
        Printer.printTimestamp(out, value);
        return this;
    }

    public TextBuilder appendTimestamp(boolean present, long value) {
        return present ? appendTimestamp(value) : this;
    }
}
