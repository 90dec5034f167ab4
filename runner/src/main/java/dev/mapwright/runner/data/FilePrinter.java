package dev.mapwright.runner.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.FilePiecesSplit;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.apache.hadoop.fs.FileStatus;

/** Prints files as text: text as it is, and a binary file's rows with tabs between their values. */
public final class FilePrinter {
    private static final int CHUNK = 1 << 16;
    /** A MapFile's key is looked for by halves, until so few bytes are left. */
    private static final long SCANNED_BYTES = 1 << 18;

    private final DataFiles data;
    private final PrintWriter out;
    private final ByteBuilder lines = new ByteBuilder();
    private final ByteBuilder value = new ByteBuilder();
    private List<InputField> fields = List.of();
    private boolean hasPrinted;

    public FilePrinter(DataFiles data, PrintWriter out) {
        this.data = data;
        this.out = out;
    }

    /** Stops early if nobody reads any more. */
    public void printAll() throws IOException {
        for (FileStatus file : data.files()) {
            if (out.checkError()) {
                return;
            } else if (data.kindOf(file) == FileKind.TEXT) {
                printText(file);
            } else {
                useColumnsOf(file);
                read(file, 0, block -> {
                    while (block.next()) {
                        addLine(block);
                    }
                    return flush();
                });
            }
        }
    }

    private void printText(FileStatus file) throws IOException {
        char[] chunk = new char[CHUNK];
        char last = '\n';
        try (Reader in = new InputStreamReader(data.asText(file).openAsUtf8(), UTF_8.newDecoder())) {
            for (int count = in.read(chunk); count > 0 && !out.checkError(); count = in.read(chunk)) {
                out.write(chunk, 0, count);
                last = chunk[count - 1];
            }
        } catch (CharacterCodingException _) {
            throw new JobException(InputFiles.describe(file.getPath()) + " is not "
                    + Objects.requireNonNullElse(data.encoding(), "UTF-8")
                    + " text, nor a SequenceFile, Avro or Parquet; if it is text, name its encoding with --encoding");
        }
        out.print(last == '\n' ? "" : "\n");
    }

    /** Returns whether there are any. */
    public boolean printEntries(String key) throws IOException {
        for (FileStatus file : data.files()) {
            if (data.kindOf(file) != FileKind.MAPFILE) {
                throw new JobException(
                        InputFiles.describe(file.getPath()) + " is not part of a MapFile, which --key needs");
            }
            useColumnsOf(file);
            ToIntFunction<Row> order = orderAgainst(key);
            read(file, startBefore(file, order), block -> {
                int place = -1;
                while (place <= 0 && block.next()) {
                    place = order.applyAsInt(block);
                    if (place == 0) {
                        addLine(block);
                    }
                }
                return flush() && place <= 0;
            });
        }
        return hasPrinted;
    }

    /** Compares a row's key with the wanted one. Their encodings order as the Writables do. */
    private ToIntFunction<Row> orderAgainst(String key) throws JobException {
        FieldType type = fields.getFirst().type();
        Schema schema = Schema.of(Column.of("key", type));
        RowEncoder encoder = new RowEncoder(schema);
        try {
            Bytes wanted =
                    TypedText.put(new RowEncoder(schema).begin(), type, key).record();
            return row -> {
                Printer.printField(value.clear(), row, 0, type);
                return TypedText.put(encoder.begin(), type, value.toString())
                        .record()
                        .compareTo(wanted);
            };
        } catch (BadRecordException wrong) {
            throw new JobException("this MapFile's keys are of type " + type + ": " + wrong.reason(), wrong);
        }
    }

    /** An offset from which reading meets every entry of the key, and few before them. */
    private long startBefore(FileStatus file, ToIntFunction<Row> order) throws IOException {
        long low = 0;
        long high = file.getLen();
        while (high - low > SCANNED_BYTES) {
            long middle = (low + high) / 2;
            boolean[] isBefore = {false};
            read(file, middle, block -> {
                boolean hasRow = block.next();
                isBefore[0] = hasRow && order.applyAsInt(block) < 0;
                return !hasRow;
            });
            low = isBefore[0] ? middle : low;
            high = isBefore[0] ? high : middle;
        }
        return low;
    }

    private void useColumnsOf(FileStatus file) throws IOException {
        fields = new ArrayList<>();
        for (Map.Entry<String, StoredType> column : data.columnsOf(file).entrySet()) {
            fields.add(
                    InputField.of(
                            column.getKey(),
                            column.getValue()
                                    .natural()
                                    .orElseThrow(
                                            () -> new JobException(
                                                    InputFiles.describe(file.getPath()) + ": the column "
                                                            + BadRecordException.quote(column.getKey()) + " is "
                                                            + column.getValue().name()
                                                            + ", which cannot be printed; `mapwright init` gives a spec that reads the others"))));
        }
        RowInputFormat.FIELDS.set(data.settings(), fields);
    }

    private void read(FileStatus file, long from, SplitRows.Visitor visitor) throws IOException {
        FilePiece piece = new FilePiece(file.getPath(), from, file.getLen() - from);
        try {
            SplitRows.read(
                    data.kindOf(file).format(),
                    data.settings(),
                    new FilePiecesSplit(List.of(piece), List.of()),
                    visitor);
        } catch (BadRecordException bad) {
            throw new JobException(
                    InputFiles.describe(file.getPath()) + ", column " + bad.field() + ": " + bad.reason(), bad);
        }
    }

    /** Tabs and line breaks are escaped, so that a row is a line. */
    private void addLine(Row row) {
        for (int field = 0; field < fields.size(); field++) {
            Printer.printField(value.clear(), row, field, fields.get(field).type());
            for (int index = 0; index < value.length(); index++) {
                byte next = value.array()[index];
                switch (next) {
                    case '\t' -> lines.append("\\t");
                    case '\n' -> lines.append("\\n");
                    case '\r' -> lines.append("\\r");
                    default -> lines.append(next);
                }
            }
            lines.append(field + 1 < fields.size() ? '\t' : '\n');
        }
        hasPrinted = true;
    }

    private boolean flush() {
        out.print(lines);
        lines.clear();
        return !out.checkError();
    }
}
