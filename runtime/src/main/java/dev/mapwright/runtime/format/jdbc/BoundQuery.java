package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Parameters;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** SQL, and a value for each of its question marks. */
record BoundQuery(String sql, List<Value> values) {
    /** A value in the standard form of its kind. */
    record Value(ColumnKind kind, String text) {}

    /** Reads a spec's query. Each {@code $NAME} outside quotes and comments becomes a bound value. */
    static BoundQuery parse(String query, Parameters parameters, Dialect dialect) throws JobException {
        Matcher token = Pattern.compile("(?s)" + dialect.quotedText() + "|(?<![\\w$])\\$(?<name>[A-Za-z_]\\w*+)|\\S")
                .matcher(query);
        StringBuilder sql = new StringBuilder();
        List<Value> values = new ArrayList<>();
        boolean hasEnded = false;
        for (int copied = 0; token.find(); copied = token.end()) {
            String text = token.group();
            hasEnded |= text.equals(";");
            if (hasEnded) {
                if (!text.equals(";") && token.group("comment") == null) {
                    throw new JobException("the query holds more than one statement; it must be a single SELECT");
                }
                continue;
            }
            sql.append(query, copied, token.start());
            if (token.group("name") != null) {
                values.add(parameter(token.group("name"), parameters));
                sql.append('?');
            } else if (text.equals("?")) {
                sql.append(dialect.questionMark()
                        .orElseThrow(() -> new JobException(
                                "the query holds a ?; declare a parameter, and write $NAME in its place")));
            } else {
                sql.append(text);
            }
        }
        return new BoundQuery(sql.toString(), values);
    }

    private static Value parameter(String name, Parameters parameters) throws JobException {
        int index = parameters.indexOf(name);
        if (index < 0) {
            throw new JobException("the query uses $" + name + ", but the spec has no such parameter");
        }
        FieldType type = parameters.schema().type(index);
        ByteBuilder text = new ByteBuilder();
        Printer.printField(text, parameters.row(), index, type);
        return new Value(ColumnKind.of(type), text.toString());
    }

    BoundQuery between(String before, String after) {
        return new BoundQuery(before + sql + after, values);
    }

    BoundQuery then(String more, Value value) {
        return new BoundQuery(
                sql + more, Stream.concat(values.stream(), Stream.of(value)).toList());
    }

    /** Starts the query. The rows' statement is closed with the connection. */
    ResultSet run(Connection connection, Dialect dialect, int fetchSize) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        statement.setFetchSize(fetchSize);
        for (int index = 0; index < values.size(); index++) {
            dialect.bind(
                    statement,
                    index + 1,
                    values.get(index).kind(),
                    Utf8.of(values.get(index).text()));
        }
        return statement.executeQuery();
    }
}
