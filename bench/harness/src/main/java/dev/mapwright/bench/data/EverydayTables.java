package dev.mapwright.bench.data;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Data in shapes that people often have: a web log, quoted CSV, fixed-width records and trades. */
public final class EverydayTables {
    private static final LocalDateTime START = LocalDateTime.of(2026, 1, 1, 0, 0);
    private static final DateTimeFormatter LOG_TIME =
            DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss", Locale.ENGLISH);
    private static final List<String> STATUSES = List.of("200", "200", "200", "200", "200", "304", "302", "404", "500");
    private static final List<String> PHRASES = List.of(
            "works well",
            "too small, sadly",
            "a \"\"bargain\"\"",
            "très bien",
            "came Broken",
            "would buy again",
            "the lid is loose");

    public static final Table REQUESTS =
            new Table("requests", Format.LINES, "line string", new Lines(3_000_000, _ -> EverydayTables::request));
    public static final Table REVIEWS = new Table(
            "reviews",
            Format.CSV,
            "id bigint, product string, stars int, body string",
            new Lines(3_500_000, _ -> EverydayTables::review));
    public static final Table READINGS =
            new Table("readings", Format.LINES, "line string", new Lines(8_000_000, _ -> EverydayTables::reading));
    public static final Table TRADES = new Table(
            "trades",
            Format.PIPES,
            "id bigint, symbol string, price decimal(9,2), shares int, venue string",
            new Lines(14_000_000, _ -> EverydayTables::trade));

    private EverydayTables() {}

    private static void request(StringBuilder line, int index, SplittableRandom random) {
        line.append("10.")
                .append(random.nextInt(256))
                .append('.')
                .append(random.nextInt(256))
                .append('.')
                .append(random.nextInt(256))
                .append(" - - [");
        LOG_TIME.formatTo(START.plusSeconds(index), line);
        Sources.letters(line.append(" +0000] \"GET /"), random, 2).append('/');
        Sources.letters(line, random, 4 + random.nextInt(20)).append(" HTTP/1.1\" ");
        line.append(STATUSES.get(random.nextInt(STATUSES.size()))).append(' ').append(random.nextInt(90_000));
        line.append(" \"https://shop.example/\" \"Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0\"");
    }

    private static void review(StringBuilder line, int index, SplittableRandom random) {
        if (index == 0) {
            line.append("id,product,stars,body");
            return;
        }
        line.append(index)
                .append(",SKU-")
                .append(random.nextInt(50_000))
                .append(',')
                .append(1 + random.nextInt(5))
                .append(",\"");
        for (int left = 1 + random.nextInt(14); left > 0; left--) {
            line.append(PHRASES.get(random.nextInt(PHRASES.size()))).append(left > 1 ? ", " : "\"");
        }
    }

    private static void reading(StringBuilder line, int index, SplittableRandom random) {
        line.append(100_000 + random.nextInt(5000));
        DateTimeFormatter.BASIC_ISO_DATE.formatTo(START.minusDays(random.nextInt(20_000)), line);
        Sources.letters(line, random, 40).append(random.nextBoolean() ? '+' : '-');
        line.append(String.valueOf(10_000 + random.nextInt(450)), 1, 5).append(random.nextInt(10));
    }

    private static void trade(StringBuilder line, int index, SplittableRandom random) {
        Sources.letters(line.append(index).append('|'), random, 3).append('|');
        line.append(BigDecimal.valueOf(random.nextInt(100, 9_000_000), 2))
                .append('|')
                .append(100 * random.nextInt(1, 50));
        line.append(random.nextBoolean() ? "|exchange" : "|dark-pool");
    }
}
