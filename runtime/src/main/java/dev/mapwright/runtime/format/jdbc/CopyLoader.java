package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;

/** Loads rows with PostgreSQL's COPY, in its text format. */
final class CopyLoader implements BatchLoader {
    private final CopyManager copies;
    private final String statement;
    private final List<TableColumn> columns;
    private final Utf8 rowEnd;
    private final ByteBuilder batch = new ByteBuilder();

    CopyLoader(Connection connection, Dialect dialect, TableName staging, List<TableColumn> columns, long attempt)
            throws SQLException {
        this.columns = columns;
        copies = connection.unwrap(PGConnection.class).getCopyAPI();
        statement = "COPY " + dialect.quote(staging) + " (" + dialect.names("", columns) + ", " + StagedRows.ATTEMPT
                + ") FROM STDIN";
        rowEnd = Utf8.of(attempt + "\n");
    }

    @Override
    public void accept(int column, @Nullable Utf8 text) {
        if (text == null) {
            batch.append('\\').append('N');
        } else {
            switch (columns.get(column).kind()) {
                case BINARY ->
                    batch.append("\\\\x")
                            .append(HexFormat.of().formatHex(Base64.getDecoder().decode(text.toArray())));
                case TEXT, TIME, ARRAY, OTHER -> appendEscaped(text);
                default -> batch.append(text);
            }
        }
        batch.append('\t');
    }

    private void appendEscaped(Utf8 text) {
        byte[] array = text.array();
        int plain = text.start();
        for (int position = plain; position < text.end(); position++) {
            int letter = switch (array[position]) {
                case '\\' -> '\\';
                case '\t' -> 't';
                case '\n' -> 'n';
                case '\r' -> 'r';
                default -> 0;
            };
            if (letter != 0) {
                batch.append(array, plain, position).append('\\').append(letter);
                plain = position + 1;
            }
        }
        batch.append(array, plain, text.end());
    }

    @Override
    public void endRow() {
        batch.append(rowEnd);
    }

    @Override
    public void flush() throws SQLException {
        CopyIn copy = copies.copyIn(statement);
        copy.writeToCopy(batch.array(), 0, batch.length());
        copy.endCopy();
        batch.clear();
    }
}
