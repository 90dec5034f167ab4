package dev.mapwright.runtime.function.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonGetTest {
    private static final Utf8 JSON = Utf8.of("""
            {"a": {"b": [1.50, "x\\n\\u00e9", {"c d": true}], "none": null}, "k.\\u0065": -1e3, "a": 2}
            """);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.b[1]|1.50",
                "$.a.b[3].c d|true",
                "a.b|[1.50,\"x\\n\\u00e9\",{\"c d\":true}]",
                "\"k.e\"|-1e3",
                "a.b[4]|",
                "a.none|",
                "a.b.c|",
                "b|",
                "[1]|"
            })
    void followsAPath(String path, String expected) {
        assertThat(Objects.toString(new JsonGet().of(JSON, Utf8.of(path)), null))
                .isEqualTo(expected);
    }

    @Test
    void unescapesAString() {
        assertThat(new JsonGet().of(JSON, Utf8.of("a.b[2]"))).hasToString("x\né");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"a\":1",
                "{\"a\":1,}",
                "{\"a\":1} x",
                "{\"a\":1,\"b\":01}",
                "{a:1}",
                "{\"a\":\"\t\"}",
                "{\"a\":nul}",
                "{\"a\":\"\\x\"}"
            })
    void refusesInvalidJson(String json) {
        assertThatThrownBy(() -> new JsonGet().of(Utf8.of(json), Utf8.of("a")))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining("not valid JSON");
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> new JsonGet().of(Utf8.of("[".repeat(100_000)), Utf8.of("a")))
                .hasMessageContaining("more than 500 deep");
    }
}
