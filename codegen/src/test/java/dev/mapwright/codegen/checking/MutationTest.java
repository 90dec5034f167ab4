package dev.mapwright.codegen.checking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.dsl.LoadedSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a valid spec is damaged, the loader gives findings or a model, and never throws. */
class MutationTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 500);
    private static final Pattern TOKEN = Pattern.compile("(?s)[\\p{L}\\d_]+| +|.");
    private static final Pattern LINE = Pattern.compile(".*\\n");
    private static final List<String> NOISE = List.of(
            "",
            "'",
            "\"",
            "`",
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            "[]",
            "{}",
            ": ",
            ",",
            "- ",
            " #",
            "\t",
            "\n",
            "\\",
            "*",
            "&a ",
            "*links",
            "<<: ",
            "!",
            "|",
            ">",
            "? ",
            "$",
            "${",
            "😀",
            "\0",
            "\u2028",
            "\u0085",
            "\"\\ud800\"",
            "\"\\Uffffffff\"",
            "---\n",
            "null",
            "0",
            "-1",
            "1e999",
            "99999999999999999999",
            "0.5",
            "[null]",
            "previous");

    @ParameterizedTest
    @MethodSource("dev.mapwright.codegen.checking.DiagnosticsTest#validSpecs")
    void loaderNeverThrows(Path file) throws IOException {
        String valid = Files.readString(file);
        Random random = new Random(3);
        int refused = 0;
        for (int mutant = 0; mutant < MUTANTS; mutant++) {
            String text = valid;
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                text = mutate(text, random);
            }
            try {
                LoadedSpec loaded = Fixtures.LOADER.load("job.yaml", text);
                assertThat(loaded.spec().isEmpty())
                        .isEqualTo(Fixtures.rendered(loaded).contains(": error["));
                refused += loaded.spec().isEmpty() ? 1 : 0;
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("on this spec:\n" + text, failure);
            }
        }
        assertThat(refused).isStrictlyBetween(MUTANTS / 2, MUTANTS);
    }

    private static String mutate(String text, Random random) {
        List<String> parts = (random.nextInt(4) == 0 ? LINE : TOKEN)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
        int at = random.nextInt(parts.size());
        String noise = NOISE.get(random.nextInt(NOISE.size()));
        switch (random.nextInt(7)) {
            case 0 -> parts.remove(at);
            case 1 -> parts.add(at, parts.get(at));
            case 2 -> Collections.swap(parts, at, random.nextInt(parts.size()));
            case 3 -> parts.add(at, noise);
            case 4 -> parts.set(at, noise);
            default -> {
                // A word for a word leaves the YAML whole, and so reaches the later checks.
                List<Integer> words = IntStream.range(0, parts.size())
                        .filter(index ->
                                Character.isLetterOrDigit(parts.get(index).charAt(0)))
                        .boxed()
                        .toList();
                parts.set(
                        words.get(at % words.size()),
                        random.nextInt(4) == 0 ? noise : parts.get(words.get(random.nextInt(words.size()))));
            }
        }
        return String.join("", parts);
    }
}
