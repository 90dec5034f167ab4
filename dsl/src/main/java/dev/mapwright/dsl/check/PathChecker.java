package dev.mapwright.dsl.check;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Refuses outputs that overlap an input or each other, as far as the spec's own text shows. */
final class PathChecker {
    private record Written(Scalar path, String role, String normal) {}

    private PathChecker() {}

    static void check(SpecContext context, Mapping spec, List<Mapping> stages) {
        List<Written> earlier = new ArrayList<>();
        stages.forEach(stage -> stage.items("input").forEach(input -> paths(input, "the input", earlier)));
        List<Written> outputs = new ArrayList<>();
        stages.forEach(stage -> stage.items("output").forEach(output -> paths(output, "the output", outputs)));
        spec.get("bad_records").ifPresent(badRecords -> paths(badRecords, "the bad records' path", outputs));
        for (Written output : outputs) {
            earlier.stream()
                    .filter(other -> other.normal().startsWith(output.normal())
                            || output.normal().startsWith(other.normal()))
                    .findFirst()
                    .ifPresent(other -> context.report(
                            Code.OVERLAPPING_PATHS,
                            output.path().range(),
                            "this overlaps " + other.role() + " `"
                                    + other.path().text() + "` on line " + context.line(other.path()),
                            "give each output a folder of its own, outside every input"));
            earlier.add(output);
        }
    }

    private static void paths(Node owner, String role, List<Written> found) {
        for (Node node : owner instanceof Mapping keys ? keys.items("path") : List.<Node>of()) {
            // Where a path goes with .., or what a glob or a parameter makes of it, shows only when the job runs.
            if (node instanceof Scalar path && !path.text().matches("(?s).*([*?\\[{]|\\.\\.).*")) {
                String names = Stream.of(path.text().split("/"))
                        .filter(name -> !name.isEmpty() && !name.equals("."))
                        .map(name -> name + "/")
                        .collect(joining());
                found.add(new Written(path, role, (path.text().matches("(?s)([\\w+.-]+:)?/.*") ? "/" : "./") + names));
            }
        }
    }
}
