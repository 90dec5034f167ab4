package dev.mapwright.runtime.format.wholefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.text.TextFile;
import dev.mapwright.runtime.text.Utf8Check;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** The one row of a file. */
final class WholeFileRow extends InputRows {
    private static final int MAX_SHOWN_BYTES = 4096;

    private final TextFile file;
    private final ByteBuilder content;
    private boolean isBlockTaken;
    private boolean isRowTaken;

    WholeFileRow(TextFile file, ByteBuilder content) {
        this.file = file;
        this.content = content;
    }

    @Override
    public boolean nextBlock() {
        boolean isFirst = !isBlockTaken;
        isBlockTaken = true;
        return isFirst;
    }

    @Override
    public boolean next() {
        boolean isFirst = !isRowTaken;
        isRowTaken = true;
        return isFirst;
    }

    @Override
    public Utf8 getString(int field) {
        try {
            return record();
        } catch (BadRecordException fault) {
            throw RowInputFormat.FIELDS.get(file.configuration()).get(field).blame(fault);
        }
    }

    @Override
    public Bytes getBytes(int field) {
        return content.view(new Bytes());
    }

    @Override
    public Utf8 record() {
        if (Utf8Check.firstInvalid(content.array(), 0, content.length()) >= 0) {
            throw new BadRecordException(
                    "the file is not valid " + file.charset() + "; name its encoding, or give content the type bytes");
        }
        return content.view(new Utf8());
    }

    @Override
    public Utf8 file() {
        return Utf8.of(file.path().getName());
    }

    @Override
    public Utf8 path() {
        return Utf8.of(InputFiles.fullName(file.path()));
    }

    @Override
    public long offset() {
        return 0;
    }

    @Override
    public RecordPlace place() {
        return new RecordPlace(
                file.name(), 0, new String(content.array(), 0, Math.min(content.length(), MAX_SHOWN_BYTES), UTF_8));
    }

    @Override
    public String describePlace() {
        return file.name();
    }

    @Override
    public float progress() {
        return isRowTaken ? 1 : 0;
    }

    @Override
    public boolean wasNull() {
        return false;
    }

    @Override
    public int getInt(int field) {
        throw wrongType();
    }

    @Override
    public long getLong(int field) {
        throw wrongType();
    }

    @Override
    public double getDouble(int field) {
        throw wrongType();
    }

    @Override
    public Decimal getDecimal(int field) {
        throw wrongType();
    }

    @Override
    public boolean getBool(int field) {
        throw wrongType();
    }

    @Override
    public int getDate(int field) {
        throw wrongType();
    }

    @Override
    public long getTimestamp(int field) {
        throw wrongType();
    }

    @Override
    public ValueList getList(int field) {
        throw wrongType();
    }

    private static BadRecordException wrongType() {
        return new BadRecordException("a whole file is read as string or bytes");
    }

    @Override
    public void close() {}
}
