package dev.mapwright.bench.data;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** The lines of the synthetic data sets. */
final class Sources {
    static final int VISITORS = 2_000_000;
    static final int PRODUCTS = 200_000;
    static final int LINKS = 5_000_000;
    private static final int LINKS_PER_PAGE = 10;
    private static final int WORDS = 500_000;
    private static final List<String> COUNTRIES = List.of(
            "Brazil", "Canada", "China", "Egypt", "France", "Germany", "India", "Japan", "Kenya", "Mexico", "Peru",
            "Spain");
    private static final List<String> SECTIONS = List.of("books", "garden", "music", "tools", "toys");
    private static final long FIRST_SECOND = LocalDate.of(2024, 1, 1).toEpochDay() * 86_400;

    private Sources() {}

    /** Lines of Zipf-distributed words over a range of characters; as in real text, frequent words are shorter. */
    static Lines.Source prose(char first, int alphabet, int wordLength, int lineLength) {
        SplittableRandom spelling = new SplittableRandom(first);
        Set<String> distinct = new LinkedHashSet<>();
        while (distinct.size() < WORDS) {
            int length = 1 + spelling.nextInt(wordLength) + (int) (wordLength * Math.log10(distinct.size() + 1) / 5);
            distinct.add(characters(new StringBuilder(), spelling, first, alphabet, length)
                    .toString());
        }
        List<String> words = List.copyOf(distinct);
        return (line, _, random) -> {
            line.append(words.get(zipf(random, WORDS)));
            while (line.length() < lineLength) {
                line.append(' ').append(words.get(zipf(random, WORDS)));
            }
        };
    }

    static Lines.Source events(DataFolder data) {
        int visitors = data.scaled(VISITORS);
        int products = data.scaled(PRODUCTS);
        return (line, index, random) -> {
            int product = zipf(random, products);
            LocalDateTime seen =
                    LocalDateTime.ofEpochSecond(FIRST_SECOND + random.nextInt(3 * 365 * 86_400), 0, ZoneOffset.UTC);
            line.append(index).append('\t').append(random.nextInt(visitors)).append('\t');
            line.append(COUNTRIES.get(random.nextInt(COUNTRIES.size()))).append('\t');
            line.append(random.nextInt(1000)).append('\t').append(product).append('\t');
            line.append(random.nextInt(100_000)).append('\t').append(random.nextInt(1000, 1_000_000) / 1000.0);
            line.append('\t').append(seen.toLocalDate()).append(' ');
            DateTimeFormatter.ISO_LOCAL_TIME.formatTo(seen, line);
            line.append("\thttps://shop.example/").append(SECTIONS.get(product % SECTIONS.size()));
            line.append('/').append(product).append("?ref=").append(random.nextInt(10_000));
        };
    }

    /** About 13 million different rows in 20 million. */
    static Lines.Source pairs(DataFolder data) {
        int visitors = data.scaled(VISITORS);
        return (line, _, random) -> {
            int visitor = random.nextInt(visitors);
            line.append("visitor-").append(visitor).append('\t').append(visitor * 31L + random.nextInt(10));
        };
    }

    /** Each page's first link is to the next page, so every page has links in and out. */
    static Lines.Source links(DataFolder data) {
        int pages = Math.ceilDiv(data.scaled(LINKS), LINKS_PER_PAGE);
        return (line, index, random) -> line.append(index < pages ? index : random.nextInt(pages))
                .append('\t')
                .append(index < pages ? (index + 1) % pages : zipf(random, pages));
    }

    static Lines.Source longKeys(DataFolder data) {
        int keys = data.scaled(500_000);
        String prefix = "/warehouse/partition".repeat(10);
        return (line, _, random) -> letters(line.append(prefix), new SplittableRandom(random.nextInt(keys)), 50)
                .append('\t')
                .append(random.nextInt(100_000));
    }

    static void wide(StringBuilder line, SplittableRandom random, int columns) {
        for (int column = 0; column < columns; column++) {
            line.append(column == 0 ? "" : "\t").append(random.nextInt(10_000));
        }
    }

    /** A hundred bytes with the line's end. The key's 62 characters make equal keys, and so ties, unlikely. */
    static void record(StringBuilder line, SplittableRandom random) {
        String alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
        for (int position = 0; position < 10; position++) {
            line.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        letters(line.append('\t'), random, 88);
    }

    static StringBuilder letters(StringBuilder line, SplittableRandom random, int length) {
        return characters(line, random, 'a', 26, length);
    }

    private static StringBuilder characters(
            StringBuilder line, SplittableRandom random, char first, int alphabet, int length) {
        for (int position = 0; position < length; position++) {
            line.append((char) (first + random.nextInt(alphabet)));
        }
        return line;
    }

    /** A rank from 0, by inverting the integral of 1/x: Zipf's law within 10% for the first rank, 3% for the rest. */
    private static int zipf(SplittableRandom random, int ranks) {
        return Math.min(ranks, (int)
                        Math.round(StrictMath.exp(random.nextDouble() * StrictMath.log(2.0 * ranks + 1)) / 2))
                - 1;
    }
}
