package dev.mapwright.codegen.plan;

import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.StageRows;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which stages a run needs, and which of them must be kept for others to read. */
final class StageUses {
    private final Map<String, Integer> reads = new HashMap<>();
    private final Set<String> readInEveryRound = new HashSet<>();
    private final boolean skipsBadRecords;

    StageUses(Spec spec) {
        skipsBadRecords = spec.badRecords().areSkipped();
        for (Stage stage : spec.stages().reversed()) {
            for (StageRows rows : isNeeded(stage) ? stage.reads() : List.<StageRows>of()) {
                reads.merge(rows.stage(), 1, Integer::sum);
                if (stage.repeat() != null && !rows.equals(stage.repeat().start())) {
                    readInEveryRound.add(rows.stage());
                }
            }
        }
    }

    boolean isNeeded(Stage stage) {
        return !stage.targets().isEmpty() || reads.containsKey(stage.name());
    }

    boolean isKept(Stage stage) {
        int count = reads.getOrDefault(stage.name(), 0);
        return stage.repeat() != null
                || readInEveryRound.contains(stage.name())
                || (count > 0 && !stage.targets().isEmpty())
                || (count > 1 && !isJustFiles(stage));
    }

    /** Files are read again sooner than copied, unless their bad records would then count twice. */
    private boolean isJustFiles(Stage stage) {
        return !skipsBadRecords
                && stage.steps().isEmpty()
                && stage.sources().stream()
                        .allMatch(source -> source instanceof Source.External external
                                && !external.paths().isEmpty());
    }
}
