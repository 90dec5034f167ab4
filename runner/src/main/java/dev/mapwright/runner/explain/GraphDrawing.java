package dev.mapwright.runner.explain;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws the job graph as SVG, from left to right. */
final class GraphDrawing {
    private static final int WIDTH = 190;
    private static final int HEIGHT = 48;
    private static final int GAP = 36;
    private static final int MAX_LABEL = 28;

    private GraphDrawing() {}

    static String of(JobGraph graph) {
        Map<Integer, Integer> usedRows = new HashMap<>();
        int[] tops = graph.nodes().stream()
                .mapToInt(node -> (usedRows.merge(node.depth(), 1, Integer::sum) - 1) * (HEIGHT + GAP / 2) + GAP)
                .toArray();
        StringBuilder shapes = new StringBuilder();
        for (JobGraph.Edge edge : graph.edges()) {
            int fromX = left(edge.from()) + WIDTH;
            int toX = left(edge.to());
            int fromY = tops[edge.from().number()] + HEIGHT / 2;
            int toY = tops[edge.to().number()] + HEIGHT / 2;
            // An edge that skips a column arcs over it.
            int lift = toX - fromX > GAP ? HEIGHT + GAP / 2 : 0;
            shapes.append("<path d=\"M" + fromX + " " + fromY + " C" + (fromX + GAP / 2) + " " + (fromY - lift) + " "
                    + (toX - GAP / 2) + " " + (toY - lift) + " " + toX + " " + toY + "\" marker-end=\"url(#arrow)\"/>");
        }
        graph.nodes().forEach(node -> shapes.append(box(node, tops[node.number()])));
        int width = graph.nodes().stream().mapToInt(GraphDrawing::left).max().orElse(0) + WIDTH + 2;
        return "<svg role=\"img\" aria-label=\"The jobs, and the data that they read and write\" width=\"" + width
                + "\" height=\"" + (IntStream.of(tops).max().orElse(0) + HEIGHT + 2) + "\">"
                + "<marker id=\"arrow\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"6\" markerHeight=\"6\" orient=\"auto\"><polygon points=\"0,0 8,4 0,8\"/></marker>"
                + shapes + "</svg>";
    }

    private static int left(JobGraph.Node node) {
        return 1 + node.depth() * (WIDTH + GAP);
    }

    private static String box(JobGraph.Node node, int top) {
        StringBuilder box = new StringBuilder("<g class=\"" + (node.isJob() ? "job" : "data") + "\"><title>"
                + Markup.escape(String.join(": ", node.lines())) + "</title><rect x=\"" + left(node) + "\" y=\"" + top
                + "\" width=\"" + WIDTH + "\" height=\"" + HEIGHT + "\" rx=\"" + (node.isJob() ? 5 : HEIGHT / 2)
                + "\"/>");
        int baseline = top + (node.isJob() ? 20 : 28);
        for (String line : node.lines()) {
            String shown = line.replaceFirst(
                    "(?s)^(.{" + (MAX_LABEL / 2 - 1) + "}).{3,}(.{" + (MAX_LABEL / 2 - 1) + "})$", "$1…$2");
            box.append("<text x=\"" + (left(node) + WIDTH / 2) + "\" y=\"" + baseline + "\">" + Markup.escape(shown)
                    + "</text>");
            baseline += 17;
        }
        return box + "</g>";
    }
}
