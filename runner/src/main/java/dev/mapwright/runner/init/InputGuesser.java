package dev.mapwright.runner.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runner.data.DataFiles;
import dev.mapwright.runner.data.FileKind;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.lines.LineInputFormat;
import dev.mapwright.runtime.format.regex.RegexInputFormat;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.input.text.TextFile;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;

/** Chooses a format by the first file, and has its fields worked out. */
final class InputGuesser {
    private static final int HEAD_BYTES = 1 << 16;
    private static final int MAX_LINE_LENGTH = 8000;
    private static final Pattern JSON_DOCUMENT = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");
    private static final String WEB_LOG = "(\\S+) \\S+ (\\S+) \\[([^\\]]+)\\] \"(.*?)\" (\\d{3}) (\\d+|-)(?: (.*))?";

    private InputGuesser() {}

    static InputGuess guess(DataFiles data) throws IOException {
        if (data.files().isEmpty()) {
            throw new JobException(data.path() + " holds no data to look at");
        }
        FileStatus first = data.files().getFirst();
        FileKind kind = data.kindOf(first);
        return kind == FileKind.TEXT ? ofText(data, data.asText(first)) : ofColumns(kind, data.columnsOf(first));
    }

    private static InputGuess ofColumns(FileKind kind, Map<String, StoredType> columns) {
        List<InputGuess.FieldGuess> fields = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        columns.forEach((path, stored) -> stored.natural()
                .ifPresentOrElse(
                        type -> fields.add(new InputGuess.FieldGuess(path, type)), () -> unreadable.add(path)));
        String remark = "The types are those that the first file states."
                + (unreadable.isEmpty() ? "" : " No field can hold " + String.join(", ", unreadable) + ".");
        return new InputGuess(kind.name().toLowerCase(Locale.ROOT), new LinkedHashMap<>(), fields, remark, 0);
    }

    private static InputGuess ofText(DataFiles data, TextFile file) throws IOException {
        List<String> lines = firstLines(file);
        if (!lines.isEmpty() && lines.getFirst().stripLeading().startsWith("{")) {
            Optional<InputGuess> json = JsonGuesser.guess(new Configuration(data.settings()));
            if (json.isPresent()) {
                return json.get();
            }
        }
        if (JSON_DOCUMENT.matcher(String.join("\n", lines)).lookingAt()) {
            return ofLines(
                    data,
                    "This is JSON, but jsonl needs one object on each line, as `jq -c '.[]'` makes of an array."
                            + " Until then, each row is one field, `line`.");
        }
        if (2
                        * lines.stream()
                                .filter(Pattern.compile(WEB_LOG).asMatchPredicate())
                                .count()
                > lines.size()) {
            return ofWebLog(data.settings());
        }
        boolean isNamedCsv = file.name().matches("(?is).*\\.[ct]sv(\\.\\w+)?");
        Optional<TableShape> table = TableShape.find(file);
        if (table.isEmpty() && isNamedCsv) {
            table = Optional.of(TableShape.of(file, "csv", ","))
                    .filter(shape -> shape.width() == 1 && shape.fit() == 1);
        }
        if (table.isPresent()) {
            return TableGuesser.guess(table.get(), isNamedCsv, data.settings());
        }
        return ofLines(
                data,
                "No columns were found, so each row is one field, `line`. The formats regex and fixed-width can cut it.");
    }

    private static InputGuess ofLines(DataFiles data, String remark) throws IOException {
        RecordSample.read(
                new LineInputFormat(),
                data.settings(),
                List.of(InputField.of("line", FieldType.STRING)),
                InputRows::record);
        return new InputGuess("text", new LinkedHashMap<>(), List.of(), remark, 0);
    }

    private static List<String> firstLines(TextFile file) throws IOException {
        try (InputStream in = file.openAsUtf8()) {
            String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
            if (head.contains("\0")) {
                throw new JobException(
                        file.name()
                                + " is not UTF-8 text, nor a SequenceFile, Avro or Parquet; export a spreadsheet as CSV, or if it is text, name its encoding, as in --encoding UTF-16LE");
            }
            return head.lines()
                    .filter(line -> !line.isBlank())
                    .map(line -> line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH)))
                    .limit(100)
                    .toList();
        }
    }

    private static InputGuess ofWebLog(Configuration settings) throws IOException {
        List<InputGuess.FieldGuess> fields = List.of(
                new InputGuess.FieldGuess("host", FieldType.STRING),
                new InputGuess.FieldGuess("user", FieldType.STRING),
                new InputGuess.FieldGuess("time", FieldType.TIMESTAMP),
                new InputGuess.FieldGuess("request", FieldType.STRING),
                new InputGuess.FieldGuess("status", FieldType.INT),
                new InputGuess.FieldGuess("size", FieldType.LONG),
                new InputGuess.FieldGuess("rest", FieldType.STRING));
        String timePattern = "dd/MMM/yyyy:HH:mm:ss Z";
        fields.get(2).details().put("pattern", YamlText.of(timePattern));
        fields.get(5).details().put("nulls", "[\"-\"]");
        RegexInputFormat.PATTERN.set(settings, WEB_LOG);
        List<InputField> groups = Collections.nCopies(
                fields.size(), InputField.of("group", FieldType.TIMESTAMP).pattern(timePattern));
        RecordSample sample = RecordSample.read(new RegexInputFormat(), settings, groups, row -> row.getTimestamp(2));
        return new InputGuess(
                "regex",
                new LinkedHashMap<>(Map.of("pattern", "'" + WEB_LOG + "'")),
                fields,
                sample.describe(),
                sample.badShare());
    }
}
