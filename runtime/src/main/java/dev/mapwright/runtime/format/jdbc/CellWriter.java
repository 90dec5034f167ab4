package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.output.text.PrintingRowWriter;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a row as cells: each is its length in four bytes, or -1 for null, and then its value as text. */
final class CellWriter extends PrintingRowWriter {
    private static final VarHandle LENGTH = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** Takes the cells of a row in turn. */
    interface Cells {
        void accept(int column, @Nullable Utf8 text) throws SQLException;
    }

    private final ColumnFit[] fits;

    CellWriter(List<ColumnFit> fits) {
        this.fits = fits.toArray(ColumnFit[]::new);
    }

    /** Points a view at each cell of a record. */
    static void read(Bytes record, Utf8 view, Cells cells) throws SQLException {
        for (int position = record.start(), column = 0; position < record.end(); column++) {
            int length = (int) LENGTH.get(record.array(), position);
            int start = position + Integer.BYTES;
            position = start + Math.max(0, length);
            view.set(record.array(), start, position);
            cells.accept(column, length < 0 ? null : view);
        }
    }

    @Override
    protected int beginField() {
        out.reserve(Integer.BYTES);
        out.setLength(out.length() + Integer.BYTES);
        return out.length();
    }

    @Override
    protected void endField(int start, Content content) {
        if (content == Content.NULL) {
            fits[field()].checkNull();
        } else {
            fits[field()].fit(out, start);
        }
        LENGTH.set(out.array(), start - Integer.BYTES, content == Content.NULL ? -1 : out.length() - start);
    }

    @Override
    protected void printNull() {}

    @Override
    protected void printString(Utf8 value) {
        out.append(value);
    }

    @Override
    protected void endRecord() {}
}
