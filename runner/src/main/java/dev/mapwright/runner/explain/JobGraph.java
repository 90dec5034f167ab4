package dev.mapwright.runner.explain;

import dev.mapwright.runtime.driver.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Jobs and the user's data, joined as the rows flow. What one job keeps for another is an edge between them. */
record JobGraph(List<Node> nodes, List<Edge> edges) {
    /** A job, or the user's data. Its depth is one more than that of anything that it reads. */
    record Node(int number, boolean isJob, List<String> lines, int depth) {}

    record Edge(Node from, Node to) {}

    static JobGraph of(Outline outline) {
        JobGraph graph = new JobGraph(new ArrayList<>(), new ArrayList<>());
        Map<Outline.Data, Node> sources = new HashMap<>();
        for (Outline.JobOutline job : outline.jobs()) {
            int depth = 1
                    + job.reads().stream()
                            .map(sources::get)
                            .filter(Objects::nonNull)
                            .mapToInt(Node::depth)
                            .max()
                            .orElse(0);
            List<Node> read = job.reads().stream()
                    .map(data -> sources.computeIfAbsent(data, _ -> graph.add(false, List.of(data.label()), depth - 1)))
                    .toList();
            Node node = graph.add(true, List.of(job.name(), job.summary()), depth);
            read.stream().distinct().forEach(from -> graph.edges.add(new Edge(from, node)));
            for (Outline.Data data : job.writes()) {
                if (data.isKept()) {
                    // Those after a round read what it left under the stage's own name.
                    sources.put(new Outline.Data(data.label().replace(Workflow.nextRound(""), ""), true), node);
                } else {
                    graph.edges.add(new Edge(node, graph.add(false, List.of(data.label()), depth + 1)));
                }
            }
        }
        return graph;
    }

    private Node add(boolean isJob, List<String> lines, int depth) {
        nodes.add(new Node(nodes.size(), isJob, lines, depth));
        return nodes.getLast();
    }
}
