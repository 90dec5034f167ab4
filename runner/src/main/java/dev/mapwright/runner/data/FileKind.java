package dev.mapwright.runner.data;

import dev.mapwright.runtime.format.avro.AvroInputFormat;
import dev.mapwright.runtime.format.parquet.ParquetInputFormat;
import dev.mapwright.runtime.format.sequence.SequenceInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.stored.StoredInputFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.MapFile;

/** What a file's first bytes and name say that it is. */
public enum FileKind {
    TEXT,
    SEQUENCE,
    MAPFILE,
    AVRO,
    PARQUET;

    static FileKind of(FileStatus file, Configuration configuration) throws IOException {
        try (InputStream in = InputFiles.open(file.getPath(), configuration)) {
            String head = new String(in.readNBytes(5), StandardCharsets.ISO_8859_1);
            if (head.matches("(?s)SEQ[\\x01-\\x06].")) {
                return file.getPath().getName().equals(MapFile.DATA_FILE_NAME) ? MAPFILE : SEQUENCE;
            }
            // Text can start with PAR1 too, but not go on with a page's or a footer's first byte.
            return head.startsWith("Obj\1") ? AVRO : head.matches("PAR1[^\\p{Print}\\s]") ? PARQUET : TEXT;
        }
    }

    /** The reader of a kind that is not text. */
    public StoredInputFormat format() {
        return switch (this) {
            case SEQUENCE, MAPFILE -> new SequenceInputFormat();
            case AVRO -> new AvroInputFormat();
            case PARQUET -> new ParquetInputFormat();
            case TEXT -> throw new IllegalStateException("text does not state its format");
        };
    }
}
