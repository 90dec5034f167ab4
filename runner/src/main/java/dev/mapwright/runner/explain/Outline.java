package dev.mapwright.runner.explain;

import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.emit.JobClasses;
import dev.mapwright.codegen.plan.Plan;
import dev.mapwright.codegen.plan.Planner;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Spec;
import java.util.List;
import java.util.regex.Pattern;

/** A plan in words, which every form of explanation is made from. */
public record Outline(String fileName, String description, List<JobOutline> jobs) {
    /**
     * One Hadoop job.
     *
     * @param summary what it shuffles and how often it runs
     * @param reads what it reads: the user's data, or what earlier jobs kept
     */
    record JobOutline(String name, String summary, List<Data> reads, List<Data> writes, List<Phase> phases) {}

    /** Rows outside any job. Those that are kept between jobs are not the user's. */
    record Data(String label, boolean isKept) {}

    /** A mapper, the shuffle, or the reducer. */
    record Phase(String title, List<Entry> entries) {}

    /** One thing that a phase does, with its line of the spec or 0, and the fields that go on from it. */
    record Entry(int line, String text, List<Field> fields) {}

    public static Outline of(Spec spec) {
        Plan plan = Planner.plan(spec);
        JobClasses classes = new JobClasses(plan);
        return new Outline(
                spec.fileName(),
                spec.description(),
                plan.jobs().stream()
                        .map(job -> new JobOutliner(plan, classes, job).outline())
                        .toList());
    }

    static String describe(List<Field> fields) {
        return fields.stream().map(field -> field + ": " + field.type()).collect(joining(", "));
    }

    public String toText() {
        StringBuilder text =
                new StringBuilder(fileName + " runs as " + jobs.size() + (jobs.size() == 1 ? " job.\n" : " jobs.\n"));
        for (JobOutline job : jobs) {
            text.append("\nJob ")
                    .append(job.name())
                    .append(": ")
                    .append(job.summary())
                    .append('\n');
            for (Phase phase : job.phases()) {
                text.append("  ").append(phase.title()).append('\n');
                for (Entry entry : phase.entries()) {
                    text.append("%6s  %s\n".formatted(entry.line() == 0 ? "" : entry.line(), entry.text()));
                    text.append(entry.fields().isEmpty() ? "" : "          -> " + describe(entry.fields()) + "\n");
                }
            }
        }
        return text.toString().replaceAll("[\\p{Cc}&&[^\n]]", "?");
    }

    public String toMermaid() {
        JobGraph graph = JobGraph.of(this);
        StringBuilder text = new StringBuilder("flowchart TD\n");
        for (JobGraph.Node node : graph.nodes()) {
            String label = node.lines().stream().map(Outline::mermaidText).collect(joining("<br>"));
            text.append("  n")
                    .append(node.number())
                    .append(node.isJob() ? "[\"" + label + "\"]\n" : "[(\"" + label + "\")]\n");
        }
        graph.edges()
                .forEach(edge -> text.append("  n")
                        .append(edge.from().number())
                        .append(" --> n")
                        .append(edge.to().number())
                        .append('\n'));
        return text.toString();
    }

    /** Mermaid reads a label as HTML or Markdown, so all but plain characters are written as its entity codes. */
    private static String mermaidText(String text) {
        return Pattern.compile("[^\\p{L}\\p{N} ,./=()-]")
                .matcher(text)
                .replaceAll(special -> "#" + special.group().codePointAt(0) + ";");
    }
}
