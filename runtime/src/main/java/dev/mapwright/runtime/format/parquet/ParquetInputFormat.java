package dev.mapwright.runtime.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.stored.NestedColumn;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.input.stored.StoredInputFormat;
import dev.mapwright.runtime.input.stored.StoredType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;

/** Reads the used columns of Parquet files. */
public final class ParquetInputFormat extends StoredInputFormat {
    private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);

    public ParquetInputFormat() {
        super("an unencrypted Parquet file");
    }

    /** Makes something of a footer, which may be damaged in any way. */
    private interface FooterUse<T> {
        T apply(FileMetaData footer) throws JobException;
    }

    @Override
    protected Map<String, StoredType> columns(StoredFile file) throws IOException {
        return withFooter(
                file, footer -> ParquetColumn.root(footer.getSchema()).valueColumns(NestedColumn.LISTED_DEPTH));
    }

    @Override
    protected InputRows read(StoredFile file, FilePiece piece, List<InputField> fields) throws IOException {
        return withFooter(file, footer -> new ParquetRows(file, piece, footer, fields));
    }

    private static <T> T withFooter(StoredFile file, FooterUse<T> use) throws IOException {
        file.takeMagic(MAGIC);
        long footerEnd = file.length() - Integer.BYTES - MAGIC.length;
        file.seek(footerEnd);
        int footerLength = Integer.reverseBytes(file.readInt());
        if (!file.takeIs(MAGIC)) {
            throw file.damaged("it does not end with Parquet's footer");
        }
        file.seek(footerEnd - footerLength);
        int start = file.take(footerLength);
        try {
            return use.apply(Util.readFileMetaData(new ByteArrayInputStream(file.array(), start, footerLength)));
        } catch (JobException known) {
            throw known;
        } catch (IOException | RuntimeException fault) {
            throw file.damaged("its footer cannot be read");
        }
    }
}
