package dev.mapwright.runner.oracle;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** DuckDB's rows and ours, in one form that can be compared. */
final class DuckDb {
    private static final MathContext ROUNDING = new MathContext(11);

    private DuckDb() {}

    /** Each row as its values. A double is rounded, because sums of them agree only to within rounding. */
    static List<List<String>> rows(String query, Path scratch) throws SQLException, IOException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "set threads = 1; set autoinstall_known_extensions = false; set default_null_order = 'nulls_last'");
            statement.execute("copy (" + query + ") to '" + scratch + "' (format json)");
        }
        return parse(Files.readAllLines(scratch));
    }

    static List<List<String>> parse(List<String> jsonLines) {
        List<List<String>> rows = new ArrayList<>();
        for (String line : jsonLines) {
            try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), line)) {
                List<String> row = new ArrayList<>();
                json.nextToken();
                while (json.nextToken() == JsonToken.PROPERTY_NAME) {
                    json.nextToken();
                    row.add(value(json));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    private static String value(JsonParser json) {
        return switch (json.currentToken()) {
            case VALUE_STRING -> "'" + json.getString() + "'";
            case VALUE_NUMBER_INT -> json.getString();
            case VALUE_NUMBER_FLOAT -> {
                BigDecimal number = new BigDecimal(json.getString()).stripTrailingZeros();
                yield (number.scale() <= 0 && number.abs().compareTo(BigDecimal.TEN.pow(15)) < 0
                                ? number
                                : number.round(ROUNDING).stripTrailingZeros())
                        .toPlainString();
            }
            case START_ARRAY -> {
                List<String> elements = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(value(json));
                }
                yield elements.toString();
            }
            default -> json.getString();
        };
    }
}
