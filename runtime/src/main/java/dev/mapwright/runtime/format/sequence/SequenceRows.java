package dev.mapwright.runtime.format.sequence;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.stored.Expander;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.input.stored.StoredRows;
import dev.mapwright.runtime.input.stored.StoredValue;
import dev.mapwright.runtime.value.ByteBuilder;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.WritableUtils;

/** The records of a piece: those after each marker that starts in it, and for the first piece those before any. */
final class SequenceRows extends StoredRows {
    private static final int ROWS_IN_BLOCK = 4096;

    private final StoredFile file;
    private final FilePiece piece;
    private final SequenceHeader header;
    private final Expander expander;
    private final Side key;
    private final Side value;
    private boolean isFinished;
    private int rowsLeft;
    private long recordOffset;
    private long blockSize;
    private long takenFromBlock;

    SequenceRows(StoredFile file, FilePiece piece, List<InputField> fields) throws IOException {
        super(fields);
        this.file = file;
        this.piece = piece;
        header = SequenceHeader.read(file);
        expander = new Expander(file);
        key = new Side(header.keyClass(), fields.get(0), "key");
        value = new Side(header.valueClass(), fields.get(1), "value");
        bind(0, key.writable.storedType());
        bind(1, value.writable.storedType());
        if (piece.start() > 0) {
            long from = Math.max(piece.start(), file.offset());
            isFinished = !file.find(header.marker(), from + Integer.BYTES, piece.end() + Integer.BYTES);
            if (!isFinished) {
                file.seek(file.offset() - Integer.BYTES);
            }
        }
    }

    @Override
    public boolean nextBlock() {
        rowsLeft = ROWS_IN_BLOCK;
        return !isFinished;
    }

    @Override
    public boolean next() throws IOException {
        if (rowsLeft-- <= 0 || isFinished) {
            return false;
        }
        isFinished = !(header.hasBlocks() ? nextInBlock() : nextRecord());
        return !isFinished;
    }

    private boolean nextRecord() throws IOException {
        int length;
        do {
            recordOffset = file.offset();
            if (recordOffset == file.length()) {
                return false;
            }
            length = file.readInt();
            if (length == SequenceHeader.ESCAPE && !takeMarker()) {
                return false;
            }
        } while (length == SequenceHeader.ESCAPE);
        int keyLength = file.readInt();
        if (keyLength < 0 || keyLength > length) {
            throw damagedHere("impossible lengths");
        }
        int start = file.take(length);
        key.read(file.array(), start, start + keyLength);
        Codec codec = header.codec();
        if (codec == null) {
            value.read(file.array(), start + keyLength, start + length);
        } else if (value.isUsed) {
            expander.expand(codec, file.array(), start + keyLength, length - keyLength, value.content);
            value.read(value.content.array(), 0, value.content.length());
        }
        return true;
    }

    /** Tells whether the records after the marker belong to this piece. */
    private boolean takeMarker() throws IOException {
        if (!file.takeIs(header.marker())) {
            throw damagedHere("a wrong sync marker");
        }
        return recordOffset < piece.end();
    }

    private boolean nextInBlock() throws IOException {
        while (takenFromBlock >= blockSize) {
            recordOffset = file.offset();
            if (recordOffset == file.length()) {
                return false;
            }
            file.readInt();
            if (!takeMarker()) {
                return false;
            }
            blockSize = SequenceHeader.readLength(file);
            takenFromBlock = 0;
            key.loadBlock();
            value.loadBlock();
        }
        takenFromBlock++;
        key.readFromBlock();
        value.readFromBlock();
        return true;
    }

    private JobException damagedHere(String fault) {
        return file.damaged("it has " + fault + " at byte " + recordOffset);
    }

    @Override
    protected StoredValue value(int field) {
        return field == 0 ? key.current : value.current;
    }

    @Override
    public float progress() {
        return file.progressIn(piece);
    }

    @Override
    public RecordPlace place() {
        return new RecordPlace(file.name(), recordOffset, rowText());
    }

    @Override
    public String describePlace() {
        return file.name() + (header.hasBlocks() ? ", record " + takenFromBlock + " of the block" : ", record")
                + " at byte " + recordOffset;
    }

    @Override
    public void close() throws IOException {
        expander.close();
        file.close();
    }

    /** The keys, or the values. */
    private final class Side {
        final StandardWritable writable;
        final boolean isUsed;
        final StoredValue current = new StoredValue();
        final ByteBuilder content = new ByteBuilder();
        private final ByteBuilder lengths = new ByteBuilder();
        private int lengthPosition;
        private int position;

        Side(String className, InputField field, String role) throws JobException {
            isUsed = field.isUsed();
            writable = StandardWritable.checked(className, field, file.name(), role);
        }

        void read(byte[] array, int start, int end) throws JobException {
            if (!writable.read(array, start, end, current)) {
                throw damagedHere("a malformed " + writable.type().getSimpleName());
            }
        }

        void loadBlock() throws IOException {
            load(lengths);
            load(content);
            lengthPosition = 0;
            position = 0;
        }

        private void load(ByteBuilder buffer) throws IOException {
            long length = SequenceHeader.readLength(file);
            int start = file.take(length);
            if (isUsed) {
                expander.expand(requireNonNull(header.codec()), file.array(), start, (int) length, buffer);
            }
        }

        void readFromBlock() throws JobException {
            if (!isUsed) {
                return;
            }
            long length = StandardWritable.variableLong(lengths.array(), lengthPosition);
            lengthPosition += WritableUtils.decodeVIntSize(lengths.array()[lengthPosition]);
            if (lengthPosition > lengths.length() || length < 0 || length > content.length() - position) {
                throw damagedHere("impossible lengths");
            }
            read(content.array(), position, position + (int) length);
            position += (int) length;
        }
    }
}
