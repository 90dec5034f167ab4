package dev.mapwright.runtime.format.jsonl;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.input.file.InputFixture;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonLinesInputFormatTest {
    @TempDir
    Path folder;

    private final InputFixture input = new InputFixture(
            JsonLinesInputFormat::new,
            field("id", "long").from("user.id"),
            field("user", "string"),
            field("tags", "list<string>"));

    @Test
    void findsFieldsByKeyAndPath() throws Exception {
        input.on(folder.resolve("in"), """
                {"x": [{"id": 1}], "user": {"id": 9007199254740993}, "tags": ["a", null]}

                { "t\\u0061gs" : null , "user" : "\\ud83d\\ude00\\"" }
                {"user.id": 2e1}
                {}""");
        assertThat(input.rowsAtEverySplit(3))
                .containsExactly(
                        "9007199254740993|{\"id\": 9007199254740993}|[\"a\",null]",
                        "<null>|😀\"|<null>",
                        "20|<null>|<null>",
                        "<null>|<null>|<null>");
    }

    @Test
    void refusesWhatIsNotJsonOrNotOfTheType() throws Exception {
        List<String> lines = List.of(
                "[1]",
                "{\"a\":1,}",
                "{\"a\":01}",
                "{} {}",
                "{\"user\":{\"id\":1.5}}",
                "{\"user\":{\"id\":true}}",
                "{\"tags\":1}",
                "{\"user\":1,\"user\":2}",
                "{\"a\":" + "[".repeat(100_000));
        assertThat(input.on(folder.resolve("in"), String.join("\n", lines)).rows())
                .hasSameSizeAs(lines)
                .allMatch(row -> row.startsWith("bad: "));
    }

    @Test
    void localMarksApplyOnlyInsideStrings() throws Exception {
        InputFixture prices = new InputFixture(JsonLinesInputFormat::new, field("n", "double"))
                .with(JsonLinesInputFormat.THOUSANDS_MARK, ".");
        assertThat(prices.on(folder.resolve("in"), "{\"n\":1.234}\n{\"n\":\"1.234,5\"}")
                        .rows())
                .containsExactly("1.234", "1234.5");
    }
}
