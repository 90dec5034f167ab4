package dev.mapwright.runtime.stage;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.EncodedInputRows;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.text.TypedText;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads the rows that {@link StageOutputFormat} wrote. */
public final class StageInputFormat extends FileRowInputFormat {
    /** The name of the stage that an input reads. Only such inputs have it. */
    public static final Setting<String> STAGE = Setting.text("input.stage");

    private static final int ROWS_PER_BLOCK = 8192;

    @Override
    protected InputRows open(FilePiece piece, TaskAttemptContext context) throws IOException {
        Configuration configuration = context.getConfiguration();
        Schema schema = new Schema(FIELDS.get(configuration).stream()
                .map(field -> Column.of(field.name(), field.type()))
                .toList());
        return new Rows(
                schema,
                STAGE.find(configuration).orElse("the input"),
                new StageFile(configuration, piece.path(), piece.start(), piece.end()));
    }

    private static final class Rows extends EncodedInputRows {
        private final String stage;
        private final StageFile file;
        private final BlockCursor record = new BlockCursor();
        private int leftInBlock;
        private boolean isDone;

        Rows(Schema schema, String stage, StageFile file) {
            super(schema);
            this.stage = stage;
            this.file = file;
            record.open(file);
        }

        @Override
        public boolean nextBlock() {
            leftInBlock = ROWS_PER_BLOCK;
            return !isDone;
        }

        @Override
        public boolean next() throws IOException {
            if (leftInBlock-- <= 0) {
                return false;
            }
            isDone = !record.next();
            if (!isDone) {
                current.moveTo(record.array(), record.keyStart(), record.keyEnd());
            }
            return !isDone;
        }

        @Override
        public float progress() throws IOException {
            return file.progress();
        }

        @Override
        public RecordPlace place() {
            return new RecordPlace(
                    describePlace(), RecordPlace.NO_OFFSET, TypedText.describe(current, current.schema()));
        }

        @Override
        public String describePlace() {
            return "a row of " + stage;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
