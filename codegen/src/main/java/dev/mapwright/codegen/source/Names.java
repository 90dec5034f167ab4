package dev.mapwright.codegen.source;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Makes Java names from any text, each different from the others of its class. */
public final class Names {
    private static final int MAX_LENGTH = 48;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    public Names(Collection<String> reserved) {
        taken.addAll(reserved);
    }

    /** A name in lowerCamelCase. */
    public String variable(String text) {
        String camel = capitalized(words(text, "\\p{L}\\p{Nd}"));
        return claim(camel.isEmpty() ? "value" : lowerFirst(camel), "value", "");
    }

    /** A name in UPPER_SNAKE_CASE. */
    public String constant(String text) {
        String snake = String.join("_", words(text, "\\p{L}\\p{Nd}")).toUpperCase(Locale.ROOT);
        return claim(snake.isEmpty() ? "VALUE" : snake, "VALUE_", "_");
    }

    /** A class's name, in ASCII because it is also a file's, and different from the others in more than its case. */
    public String type(String text, String suffix) {
        String stem = capitalized(
                words(Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", ""), "A-Za-z0-9"));
        stem = stem.isEmpty() || Character.isDigit(stem.charAt(0)) || stem.equals("Job") || stem.equals("Row")
                ? "Spec" + stem
                : stem;
        String name = stem + suffix;
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = stem + number + suffix;
        }
        return name;
    }

    private String claim(String wanted, String prefixForDigit, String beforeNumber) {
        String stem = SourceVersion.isIdentifier(wanted)
                ? wanted
                : prefixForDigit + wanted.replaceAll("[^\\p{L}\\p{Nd}_]", "");
        stem = SourceVersion.isKeyword(stem) ? stem + "Value" : stem;
        String name = stem;
        while (!taken.add(name)) {
            name = stem + beforeNumber + lastNumbers.merge(stem, 2, (last, _) -> last + 1);
        }
        return name;
    }

    private static List<String> words(String text, String letters) {
        // Letters beyond the basic plane are left out: the newest of them are not letters to Java 17.
        String plain = text.substring(0, Math.min(text.length(), MAX_LENGTH))
                .replaceAll(
                        "[^\\x00-\\u07FF\\u0900-\\u0BFF\\u0E00-\\u0E7F\\u1E00-\\u1FFF\\u3040-\\u9FFC\\uAC00-\\uD7A3]",
                        " ");
        return Stream.of(plain.split("[^" + letters + "]+|(?<=\\p{Ll})(?=\\p{Lu})"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String capitalized(List<String> words) {
        return words.stream()
                .map(word -> Character.toUpperCase(word.charAt(0))
                        + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(joining());
    }

    private static String lowerFirst(String text) {
        return Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }
}
