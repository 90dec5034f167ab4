package dev.mapwright.runtime.function.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whichever way a regex is matched, it finds what Java's own Matcher does. */
class PlainMatcherTest {
    private static final List<String> ATOMS = List.of(
            "a",
            "b",
            "c",
            " ",
            ".",
            "\\.",
            "\\d",
            "\\S",
            "\\s",
            "\\w",
            "[ab]",
            "[^a]",
            "[]a]",
            "[^]\\n]",
            "[a[0-9]]",
            "[(|]",
            "\\p{Alpha}",
            "é",
            "]",
            "\\n",
            "\\r");
    private static final List<String> COUNTS =
            List.of("", "", "", "?", "*", "+", "*?", "+?", "??", "*+", "{2}", "{0}", "{1,}", "{0,2}", "{1,2}?");

    private final Random random = new Random(1);

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String regex(int depth) {
        StringBuilder regex = new StringBuilder();
        for (int left = random.nextInt(5); left > 0; left--) {
            regex.append(
                    switch (random.nextInt(depth == 0 ? 9 : 12)) {
                        case 0 -> any(List.of("^", "$", "|", "|"));
                        case 9, 10, 11 ->
                            any(List.of("(", "(", "(?:")) + regex(depth - 1) + any(List.of(")", ")", ")?"));
                        default -> any(ATOMS) + any(COUNTS);
                    });
        }
        return regex.toString();
    }

    private static List<Integer> bounds(int groups, IntUnaryOperator start, IntUnaryOperator end) {
        return IntStream.rangeClosed(0, groups)
                .flatMap(group -> IntStream.of(start.applyAsInt(group), end.applyAsInt(group)))
                .boxed()
                .toList();
    }

    @Test
    void plainRegexesFindTheSameMatchesAndGroups() {
        for (int round = 0; round < 4000; round++) {
            String source = regex(2);
            assertThat(PlainRegexParser.parse(source)).as(source).isPresent();
            Regex ours = new Regex(source);
            for (int texts = 0; texts < 12; texts++) {
                String text = random.ints(random.nextInt(9), 0, 12)
                        .mapToObj(index -> "aaabbc 1.]\r\n".substring(index, index + 1))
                        .collect(Collectors.joining());
                agree(ours, Pattern.compile(source).matcher(text), text);
            }
        }
    }

    private static void agree(Regex ours, Matcher theirs, String text) {
        int groups = theirs.groupCount();
        List<List<Integer>> found = new ArrayList<>();
        List<List<Integer>> expected = new ArrayList<>();
        for (boolean has = ours.findFirst(Utf8.of(text)); has; has = ours.findNext()) {
            found.add(bounds(groups, ours::start, ours::end));
        }
        while (theirs.find()) {
            expected.add(bounds(groups, theirs::start, theirs::end));
        }
        found.add(ours.matchesWhole(Utf8.of(text)) ? bounds(groups, ours::start, ours::end) : List.of());
        expected.add(theirs.reset().matches() ? bounds(groups, theirs::start, theirs::end) : List.of());

        assertThat(found).as("%s in '%s'", theirs.pattern(), text).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(ab)+", "(a){2}", "(a)??", "(a)?+", "(?i)a", "(?=a)", "(?<n>a)", "(a)\\1", "\\bx", "a{1}{2}", "^*",
                "\\Qa\\E", "\\R", "[a&&b]"
            })
    void theOthersAreLeftToJava(String source) {
        assertThat(PlainRegexParser.parse(source)).isEmpty();
    }
}
