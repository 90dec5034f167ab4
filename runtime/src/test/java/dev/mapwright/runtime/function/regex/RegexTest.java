package dev.mapwright.runtime.function.regex;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.function.ConstantChecks;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegexTest {
    private static final List<String> PIECES = List.of(
            "a", "b", "ab", "é", "😀", ".", "\\.", "*", "+", "?", "{0,2}", "|", "(", ")", "(?:", "(?!", "(?i)", "[",
            "]", "[^", "\\w", "\\b", "\\x61", "\\0141", "\\Q", "\\E", "\\p{L}", "^", "$");

    @Test
    void replacesAsJavaDoes() {
        Random random = new Random(1);
        RegexReplace replace = new RegexReplace();
        int changed = 0;
        for (int round = 0; round < 30_000; round++) {
            String regex = random.ints(1 + random.nextInt(7), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(joining());
            String text = random.ints(random.nextInt(8), 0, 7)
                    .mapToObj(List.of("a", "b", "ab", "A", "é", ".", "]")::get)
                    .collect(joining());
            Pattern pattern;
            try {
                pattern = Pattern.compile(regex);
            } catch (PatternSyntaxException invalid) {
                assertThat(ConstantChecks.regex(regex)).isPresent();
                continue;
            }
            String expected = pattern.matcher(text).replaceAll("<$0\\$>");
            assertThat(replace.of(Utf8.of(text), Utf8.of(regex), Utf8.of("<$0\\$>")))
                    .as("%s in %s", regex, text)
                    .hasToString(expected);
            changed += expected.equals(text) ? 0 : 1;
        }
        assertThat(changed).isGreaterThan(1000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"GET /(\\w+)\\.html?;GET /", "\\d+ errors?;' error'", "a|b;''", "(?i)error;''", "[]x]yz;yz"})
    void findsTheLiteralThatAMatchNeeds(String regex, String literal) {
        assertThat(RegexSyntax.requiredLiteral(regex)).isEqualTo(literal);
    }

    @Test
    void replacementsNameGroups() {
        assertThat(new RegexReplace().of(Utf8.of("é😀b"), Utf8.of("(?<first>.)(x)?b"), Utf8.of("${first}$2$10")))
                .hasToString("é😀😀0");
    }

    @Test
    void emptyMatchesNeverCutACodePoint() {
        assertThat(new RegexReplace().of(Utf8.of("a😀"), Utf8.of(""), Utf8.of("-")))
                .hasToString("-a-😀-");
    }

    @Test
    void extractsNullOnlyWithoutAMatch() {
        RegexExtract extract = new RegexExtract();
        assertThat(extract.of(Utf8.of("c"), Utf8.of("(a)|b"), 1)).isNull();
        assertThat(extract.of(Utf8.of("b"), Utf8.of("(a)|b"), 1)).hasToString("");
        assertThat(extract.of(Utf8.of("😀 é=ü"), Utf8.of("=(.)"), 1)).hasToString("ü");
        assertThatThrownBy(() -> extract.of(Utf8.of("b"), Utf8.of("b"), 1)).hasMessageContaining("no group 1");
    }

    @Test
    void aMatchThatRunsAwayIsABadRecord() {
        Matches matches = new Matches();
        assertThatThrownBy(() -> matches.of(Utf8.of("a".repeat(60) + "!"), Utf8.of("^(.*a){20}$")))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining("runs away");
        assertThatThrownBy(() -> matches.of(Utf8.of("ab".repeat(500_000)), Utf8.of("(a|b)*$")))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining("runs away");
        assertThat(matches.of(Utf8.of("ab"), Utf8.of("(a|b)*$"))).isTrue();
    }
}
