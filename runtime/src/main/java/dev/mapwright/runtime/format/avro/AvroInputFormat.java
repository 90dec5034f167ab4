package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.stored.NestedColumn;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.input.stored.StoredInputFormat;
import dev.mapwright.runtime.input.stored.StoredType;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Reads the fields' columns from Avro container files. */
public final class AvroInputFormat extends StoredInputFormat {
    public AvroInputFormat() {
        super("an Avro file");
    }

    @Override
    protected Map<String, StoredType> columns(StoredFile file) throws IOException {
        return AvroRows.rootOf(new AvroBlocks(file, new FilePiece(file.path(), 0, 0)))
                .valueColumns(NestedColumn.LISTED_DEPTH);
    }

    @Override
    protected InputRows read(StoredFile file, FilePiece piece, List<InputField> fields) throws IOException {
        return new AvroRows(new AvroBlocks(file, piece), fields);
    }
}
