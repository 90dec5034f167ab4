package dev.mapwright.runtime.function.string;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringTokenizer;
import org.junit.jupiter.api.Test;

class StringsTest {
    private static String randomText(Random random, String alphabet, int maxLength) {
        int[] points = alphabet.codePoints().toArray();
        return random.ints(random.nextInt(maxLength + 1), 0, points.length)
                .mapToObj(index -> Character.toString(points[index]))
                .collect(joining());
    }

    @Test
    void wordsAreThoseOfAStringTokenizer() {
        Random random = new Random(1);
        Words words = new Words();
        for (int round = 0; round < 10_000; round++) {
            String line = randomText(
                    random, " \t\n\r\f\u000B\b\u000E!\u00A0\u0089" + "x".repeat(1 << random.nextInt(9)), 200);
            Utf8 text = Utf8.of("x" + line + "x x");
            text.set(text.array(), 1, text.end() - 3);
            List<Object> found = new ArrayList<>();
            words.of(text).strings().forEach(word -> found.add(word.toString()));
            assertThat(found).isEqualTo(Collections.list(new StringTokenizer(line)));
        }
    }

    @Test
    void likeAgreesWithARegex() {
        Random random = new Random(2);
        for (int round = 0; round < 30_000; round++) {
            String text = randomText(random, "aab%éè😀", 8);
            String pattern = randomText(random, "abé%%%__", 6);
            assertThat(Strings.like(Utf8.of(text), Utf8.of(pattern)))
                    .as("%s like %s", text, pattern)
                    .isEqualTo(text.matches(pattern.replace("%", ".*").replace('_', '.')));
        }
    }

    @Test
    void likeDoesNotRunAway() {
        assertThat(Strings.like(Utf8.of("a".repeat(10_000)), Utf8.of("%a".repeat(50) + "b")))
                .isFalse();
    }

    @Test
    void trimTakesAllWhiteSpace() {
        assertThat(new Trim().of(Utf8.of("\t\u00A0\u3000 a b\u2003\r\n"))).hasToString("a b");
        assertThat(new Trim().of(Utf8.of(" \t"))).hasToString("");
    }
}
