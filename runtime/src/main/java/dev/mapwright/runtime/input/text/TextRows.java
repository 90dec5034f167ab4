package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.text.Utf8Check;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a text file. A subclass finds each field's text in the record, and this class parses it. */
public abstract class TextRows extends InputRows {
    private static final byte CONTROL_Z = 0x1A;

    protected final TextRecords records;
    protected final List<InputField> fields;
    private final FieldParser[] parsers;
    private final @Nullable Literal comment;
    private final Utf8 record = new Utf8();
    private final Utf8 fileName;
    private final Utf8 path;
    private long blankRows;
    private boolean wasNull;

    protected TextRows(TextRecords records) throws JobException {
        this.records = records;
        TextFile file = records.file();
        fields = RowInputFormat.FIELDS.get(file.configuration());
        comment = file.comment().orElse(null);
        fileName = Utf8.of(file.path().getName());
        path = Utf8.of(InputFiles.fullName(file.path()));
        List<String> nulls = TextRowInputFormat.NULLS.get(file.configuration());
        NumberMarks marks = NumberMarks.of(file.configuration());
        parsers = new FieldParser[fields.size()];
        for (int field = 0; field < parsers.length; field++) {
            parsers[field] = new FieldParser(fields.get(field), nulls, marks);
        }
    }

    /**
     * Looks at a new record, and says whether it is a row rather than blank.
     *
     * @throws BadRecordException when it does not have the format's shape
     */
    protected abstract boolean cut();

    /** Points a view at a field's text, or returns false when the record has no such field. */
    protected abstract boolean locate(int field, Utf8 text);

    /** Whether the format's own grammar gives this number's marks, rather than the input's settings. */
    protected boolean hasStandardMarks(int field) {
        return false;
    }

    /** Whether the record has only blanks, or the Ctrl-Z that ends some files from DOS. */
    protected final boolean isBlank() {
        byte[] array = records.array();
        int first = Texts.skipBlanks(array, records.start(), records.end());
        return first == records.end() || (array[first] == CONTROL_Z && first + 1 == records.end());
    }

    @Override
    public final boolean nextBlock() throws IOException {
        return records.nextBlock();
    }

    @Override
    public final boolean next() throws IOException {
        try {
            while (records.next()) {
                if (comment == null || !records.startsWith(comment)) {
                    if (cut()) {
                        return true;
                    }
                    blankRows++;
                }
            }
            return false;
        } catch (UnfinishedRecordException fault) {
            throw fault.explain();
        } catch (BadRecordException fault) {
            record(); // If the encoding is wrong, that is the likely cause.
            throw fault;
        }
    }

    /** A field's text, or null for null. */
    private @Nullable Utf8 text(FieldParser parser, int field) {
        Utf8 text = parser.text();
        if (!locate(field, text)) {
            return null;
        }
        if (!records.isSurelyValid() && !isValid(text)) {
            throw fields.get(field).blame(invalid(text));
        }
        return parser.isNullText() ? null : text;
    }

    /** Finds a field of a type that is not string, and says whether it has a value. */
    private boolean find(FieldParser parser, int field) {
        Utf8 text = text(parser, field);
        wasNull = text == null || text.isBlank();
        return !wasNull;
    }

    private static boolean isValid(Utf8 text) {
        return Utf8Check.firstInvalid(text.array(), text.start(), text.end()) < 0;
    }

    private BadRecordException invalid(Utf8 text) {
        return new BadRecordException(BadRecordException.quote(text) + " is not valid "
                + records.file().charset()
                + "; name the file's encoding, as in encoding: windows-1252 or encoding: GBK");
    }

    @Override
    public final @Nullable Utf8 getString(int field) {
        return text(parsers[field], field);
    }

    @Override
    public final int getInt(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseInt(hasStandardMarks(field)) : 0;
    }

    @Override
    public final long getLong(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseLong(hasStandardMarks(field)) : 0;
    }

    @Override
    public final double getDouble(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseDouble(hasStandardMarks(field)) : 0;
    }

    @Override
    public final @Nullable Decimal getDecimal(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseDecimal(hasStandardMarks(field)) : null;
    }

    @Override
    public final boolean getBool(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) && parser.parseBool();
    }

    @Override
    public final int getDate(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseDate() : 0;
    }

    @Override
    public final long getTimestamp(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseTimestamp() : 0;
    }

    @Override
    public final @Nullable Bytes getBytes(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseBytes() : null;
    }

    @Override
    public final @Nullable ValueList getList(int field) {
        FieldParser parser = parsers[field];
        return find(parser, field) ? parser.parseList() : null;
    }

    @Override
    public final boolean wasNull() {
        return wasNull;
    }

    @Override
    public final Utf8 file() {
        return fileName;
    }

    @Override
    public final Utf8 path() {
        return path;
    }

    @Override
    public final long offset() {
        try {
            return records.offset();
        } catch (IOException fault) {
            throw new UncheckedIOException(InputFiles.unreadable(records.file().path(), fault));
        }
    }

    @Override
    public final Utf8 record() {
        record.set(records.array(), records.start(), records.end());
        if (!records.isSurelyValid() && !isValid(record)) {
            throw invalid(record);
        }
        return record;
    }

    @Override
    public final RecordPlace place() {
        return new RecordPlace(records.file().name(), offset(), records.text());
    }

    @Override
    public final String describePlace() throws IOException {
        return records.file().describe(records.offset());
    }

    @Override
    public final long blankRows() {
        return blankRows;
    }

    @Override
    public final float progress() throws IOException {
        return records.progress();
    }

    @Override
    public final void close() throws IOException {
        records.close();
    }
}
