package dev.mapwright.bench.report;

import dev.mapwright.bench.process.Measurement;
import java.util.List;

/** Each peer's time over Mapwright's, on a logarithmic axis. Its colours read on light and on dark pages. */
public final class Chart {
    private static final int WIDTH = 820;
    private static final int LEFT = 150;
    private static final int RIGHT = 700;
    private static final int TOP = 84;
    private static final int ROW = 20;
    private static final List<String> NAMES = List.of("Textbook MapReduce", "Spark", "DuckDB");
    /** Shapes as well as colours tell the peers apart. */
    private static final List<String> MARKS = List.of(
            "<rect x='-4' y='-4' width='8' height='8' fill='#3b8fd9'/>",
            "<path d='M0-6 5.5 4H-5.5z' fill='#e06c2b'/>",
            "<circle r='4.5' fill='#1fa27a'/>");

    private final StringBuilder svg = new StringBuilder();
    private final int leastPower;
    private final int mostPower;

    private Chart(List<Comparison> comparisons) {
        var powers = comparisons.stream()
                .flatMap(comparison -> Comparison.PEERS.stream()
                        .flatMap(peer -> comparison.ratio(peer, Measurement::seconds).stream()))
                .mapToDouble(Chart::power)
                .summaryStatistics();
        leastPower = (int) Math.floor(Math.min(-1, powers.getMin()));
        mostPower = (int) Math.ceil(Math.max(1, powers.getMax()));
    }

    public static String of(Result.Series series, List<Comparison> comparisons) {
        List<Comparison> withPeers = comparisons.stream()
                .filter(comparison -> Comparison.PEERS.stream()
                        .anyMatch(peer -> comparison.result(peer).isPresent()))
                .toList();
        return new Chart(withPeers).draw(series, withPeers);
    }

    private String draw(Result.Series series, List<Comparison> comparisons) {
        int bottom = TOP + ROW * comparisons.size();
        svg.append("""
            <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' role='img' font-family='sans-serif' font-size='12'>
            <title>Each peer's time divided by Mapwright's</title>
            <style>text { fill: #59636e } @media (prefers-color-scheme: dark) { text { fill: #9ea7b1 } }</style>
            """.formatted(WIDTH, bottom + 8));
        label(
                10,
                20,
                "start",
                "Each peer's time divided by Mapwright's: right of 1x, Mapwright is faster. " + series.title() + ".");
        for (int peer = 0; peer < NAMES.size(); peer++) {
            mark(LEFT + 170 * peer, 44, peer);
            label(LEFT + 170 * peer + 12, 48, "start", NAMES.get(peer));
        }
        for (int power = leastPower; power <= mostPower; power++) {
            line(position(power), TOP - 6, position(power), bottom, power == 0 ? 1 : 0.25);
            label(position(power), TOP - 12, "middle", (power < 0 ? "1/" + (1 << -power) : "" + (1 << power)) + "x");
        }
        for (int index = 0; index < comparisons.size(); index++) {
            row(comparisons.get(index), TOP + ROW * index + ROW / 2);
        }
        return svg.append("</svg>\n").toString();
    }

    private void row(Comparison comparison, int y) {
        label(LEFT - 12, y + 4, "end", comparison.workload());
        line(LEFT, y, RIGHT, y, 0.15);
        for (int index = 0; index < NAMES.size(); index++) {
            int peer = index;
            comparison
                    .ratio(Comparison.PEERS.get(peer), Measurement::seconds)
                    .ifPresent(ratio -> mark(position(power(ratio)), y, peer));
        }
        if (!comparison.isSound()) {
            label(RIGHT + 12, y + 4, "start", comparison.agreements().size() > 1 ? "rows differ" : "an engine failed");
        }
    }

    private int position(double power) {
        return LEFT + (int) Math.round((RIGHT - LEFT) * (power - leastPower) / (mostPower - leastPower));
    }

    private static double power(double ratio) {
        return Math.log(ratio) / Math.log(2);
    }

    private void mark(int x, int y, int peer) {
        svg.append("<g transform='translate(%d %d)'>%s</g>\n".formatted(x, y, MARKS.get(peer)));
    }

    private void line(int fromX, int fromY, int toX, int toY, double opacity) {
        svg.append("<path d='M%d %dL%d %d' stroke='#888' opacity='%s'/>\n".formatted(fromX, fromY, toX, toY, opacity));
    }

    private void label(int x, int y, String anchor, String text) {
        svg.append("<text x='%d' y='%d' text-anchor='%s'>%s</text>\n"
                .formatted(x, y, anchor, text.replace("&", "&amp;").replace("<", "&lt;")));
    }
}
