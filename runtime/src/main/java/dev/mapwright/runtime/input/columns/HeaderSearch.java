package dev.mapwright.runtime.input.columns;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.UnfinishedRecordException;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks for the header among a file's first rows, with one separator after another. */
public final class HeaderSearch {
    /** The separators that files commonly have, in the order in which they are tried. */
    public static final List<String> COMMON_SEPARATORS = List.of(",", ";", "\t", "|");

    private static final int MAX_ROWS = 20;
    private static final int MAX_COLUMNS_SHOWN = 30;
    private static final Pattern IGNORED_IN_NAMES = Pattern.compile("[\\s\\p{Z}\uFEFF_-]");

    /** Makes a reader cut with a separator from here on. */
    public interface Dialect {
        Cells use(String separator);
    }

    private final TextRecords records;
    private final List<InputField> fields;
    private final Dialect dialect;
    private List<String> closestRow = List.of();
    private List<InputField> missing;
    private boolean hasRows;
    private @Nullable UnfinishedRecordException unfinished;

    public HeaderSearch(TextRecords records, Dialect dialect) {
        this.records = records;
        this.dialect = dialect;
        fields = RowInputFormat.FIELDS.get(records.file().configuration());
        missing = fields;
    }

    /** The rows after the header that the first suitable separator gives. */
    public ColumnRows rowsAfterHeader(List<String> separators) throws IOException {
        records.mark();
        for (String separator : separators) {
            records.reset();
            Cells cells = dialect.use(separator);
            List<String> header = findHeader(cells);
            if (header != null || (!hasRows && unfinished == null)) {
                records.unmark();
                return new ColumnRows(records, cells, header == null ? ColumnPlaces.inOrder(fields) : places(header));
            }
        }
        if (unfinished != null && !hasRows) {
            throw unfinished;
        }
        throw notFound(separators);
    }

    private @Nullable List<String> findHeader(Cells cells) throws IOException {
        Optional<Literal> comment = records.file().comment();
        try {
            for (int rows = 0; rows < MAX_ROWS && records.advance(); ) {
                if (!cells.isBare(records)
                        && comment.filter(records::startsWith).isEmpty()) {
                    rows++;
                    List<String> row = textsOf(cells);
                    if (hasEveryName(row)) {
                        return row;
                    }
                }
            }
        } catch (UnfinishedRecordException fault) {
            unfinished = fault; // With another separator, the quote may be plain text.
        }
        return null;
    }

    private List<String> textsOf(Cells cells) {
        try {
            return cells.texts(records);
        } catch (BadRecordException title) {
            return List.of(records.text());
        }
    }

    private boolean hasEveryName(List<String> row) {
        Set<String> names = row.stream().map(HeaderSearch::simplify).collect(Collectors.toSet());
        List<InputField> absent = fields.stream()
                .filter(field -> field.first() == 0 && !names.contains(simplify(field.source())))
                .toList();
        if (!hasRows
                || absent.size() < missing.size()
                || (absent.size() == missing.size() && closestRow.size() == 1 && row.size() > 1)) {
            closestRow = row;
            missing = absent;
        }
        hasRows = true;
        return absent.isEmpty();
    }

    private ColumnPlaces places(List<String> header) throws JobException {
        List<String> names = header.stream().map(HeaderSearch::simplify).toList();
        int[] cells = new int[fields.size()];
        int needed = 0;
        for (int index = 0; index < cells.length; index++) {
            InputField field = fields.get(index);
            String name = simplify(field.source());
            cells[index] = field.first() > 0 ? field.first() - 1 : names.indexOf(name);
            int last = names.lastIndexOf(name);
            if (field.first() == 0 && last != cells[index]) {
                throw new JobException(
                        records.file().name() + " has two columns for " + BadRecordException.quote(field.source())
                                + ": " + (cells[index] + 1) + " and " + (last + 1) + " of " + show(header)
                                + "; choose one with at: " + (cells[index] + 1));
            }
            needed = Math.max(needed, cells[index] + 1);
        }
        if (fields.stream().allMatch(field -> field.first() > 0)) {
            return ColumnPlaces.inOrder(fields);
        }
        int named = header.size();
        while (named > needed && header.get(named - 1).isBlank()) {
            named--;
        }
        return new ColumnPlaces(
                cells,
                Math.max(needed, named),
                ColumnPlaces.areChosen(fields) ? Integer.MAX_VALUE : header.size(),
                true);
    }

    private JobException notFound(List<String> tried) throws IOException {
        String problem = records.file().name() + " has no column "
                + missing.stream()
                        .map(field -> BadRecordException.quote(field.source()))
                        .collect(joining(" or "))
                + " in its first " + MAX_ROWS + " rows; the columns found are " + show(closestRow) + "; ";
        boolean isGarbled = closestRow.stream().anyMatch(name -> name.contains("\uFFFD") || name.contains("\0"));
        for (String separator : COMMON_SEPARATORS) {
            records.reset();
            if (!tried.contains(separator) && findHeader(dialect.use(separator)) != null) {
                return new JobException(
                        problem + "it has them all with separator: " + BadRecordException.quote(separator));
            }
        }
        if (hasEveryName(closestRow.stream()
                .map(name -> name.replaceFirst("^\"(.*)\"$", "$1"))
                .toList())) {
            return new JobException(problem + "they are in quotes, which format: csv takes off");
        }
        return new JobException(problem
                + (isGarbled
                        ? "they are not valid " + records.file().charset() + ", so name the file's encoding"
                        : "name the field's column with from, or set header: false if the file has none"));
    }

    private static String show(List<String> row) {
        return row.stream()
                        .limit(MAX_COLUMNS_SHOWN)
                        .map(BadRecordException::quote)
                        .collect(joining(", "))
                + (row.size() > MAX_COLUMNS_SHOWN ? " and " + (row.size() - MAX_COLUMNS_SHOWN) + " more" : "");
    }

    /** A column's name without what is ignored when no name matches exactly. */
    public static String simplify(String name) {
        String simple = IGNORED_IN_NAMES
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll("");
        return simple.isEmpty() ? name : simple.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
