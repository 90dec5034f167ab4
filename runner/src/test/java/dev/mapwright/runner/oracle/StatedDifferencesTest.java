package dev.mapwright.runner.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.build.InvalidSpecException;
import dev.mapwright.runner.testing.JobFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's list of differences from DuckDB holds, on both sides. */
class StatedDifferencesTest {
    @TempDir
    Path folder;

    static List<Arguments> differences() throws IOException {
        String page = Files.readString(Path.of("../docs/values.md"));
        return page.substring(page.indexOf("## Where DuckDB differs"))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.replace("`", "").split(" ?\\| ", -1))
                .map(cells -> Arguments.of(cells[1], cells[2], cells[3]))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("differences")
    void bothGiveWhatIsStated(String expression, String here, String inDuckDb) throws SQLException {
        assertThat(List.of(ours(expression), theirs(expression))).containsExactly(here, inDuckDb);
    }

    private String ours(String expression) {
        JobFolder job = new JobFolder(folder);
        job.write("in", "one row\n");
        String spec = """
                input: {path: DIR/in}
                map:
                  - select:
                      - value: |
                          %s
                output: {path: DIR/out, null_text: "null"}
                """.formatted(expression);
        try {
            return job.run(spec).failure() == null ? job.lines("out").getFirst() : "fails";
        } catch (InvalidSpecException refused) {
            assertThat(refused.diagnostics()).noneMatch(found -> found.render().contains("syntax]"));
            return "fails";
        }
    }

    private static String theirs(String expression) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            try (ResultSet rows = statement.executeQuery("select cast((" + expression + ") as string)")) {
                rows.next();
                return String.valueOf(rows.getString(1));
            } catch (SQLException _) {
                return "fails";
            }
        }
    }
}
