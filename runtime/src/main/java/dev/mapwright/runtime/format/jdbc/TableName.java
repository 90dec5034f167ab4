package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.BadRecordException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A table's name.
 *
 * @param schema its schema, or in MariaDB its database; null for the connection's own
 */
record TableName(@Nullable String schema, String name) {
    private static final String PART = "(\"(?:[^\"]|\"\")+\"|[^.\"][^.]*)";
    private static final Pattern WRITTEN = Pattern.compile("(?:" + PART + "\\.)?" + PART);

    static TableName parse(String written) throws JobException {
        Matcher parts = WRITTEN.matcher(written);
        if (!parts.matches() || written.indexOf(0) >= 0) {
            throw new JobException(BadRecordException.quote(written)
                    + " is not TABLE or SCHEMA.TABLE; put a name that holds a dot in double quotes");
        }
        return new TableName(parts.group(1) == null ? null : unquote(parts.group(1)), unquote(parts.group(2)));
    }

    private static String unquote(String part) {
        return part.startsWith("\"") ? part.substring(1, part.length() - 1).replace("\"\"", "\"") : part;
    }

    /** The table of this name, or else of the name in the case that the database gives to names without quotes. */
    Optional<TableName> find(Connection connection, Dialect dialect) throws SQLException {
        boolean isUpper = connection.getMetaData().storesUpperCaseIdentifiers();
        boolean isLower = connection.getMetaData().storesLowerCaseIdentifiers();
        UnaryOperator<String> fold =
                part -> isUpper ? part.toUpperCase(Locale.ROOT) : isLower ? part.toLowerCase(Locale.ROOT) : part;
        for (TableName spelling :
                List.of(this, new TableName(schema == null ? null : fold.apply(schema), fold.apply(name)))) {
            if (dialect.exists(connection, spelling)) {
                return Optional.of(spelling);
            }
        }
        return Optional.empty();
    }

    /** A number that is the same however a run spells this table. Tables that share one only take turns. */
    int lockNumber() {
        return name.toLowerCase(Locale.ROOT).hashCode();
    }

    TableName sibling(String other) {
        return new TableName(schema, other);
    }

    @Override
    public String toString() {
        return schema == null ? name : schema + "." + name;
    }
}
