package dev.mapwright.dsl.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks stages in the order in which they read each other, and reports unknown names and cycles. */
final class StageGraph implements StageDirectory {
    private final SpecContext context;
    private final SequencedMap<String, Mapping.Entry> declared = new LinkedHashMap<>();
    private final SequencedMap<String, StageChecker.Checked> checked = new LinkedHashMap<>();
    private final SequencedSet<String> beingChecked = new LinkedHashSet<>();
    private final Set<String> read = new HashSet<>();
    /** The runtime's own output for skipped records has this name. */
    private final Set<String> outputNames = new HashSet<>(Set.of("bad records"));

    private final boolean lostStages;

    StageGraph(SpecContext context, Mapping spec) {
        this.context = context;
        List<Mapping.Entry> stages = spec.entries("stages");
        boolean isTooMany = stages.size() > Limits.STAGES;
        lostStages = isTooMany || spec.has(ShapeChecker.LOST) || (spec.has("stages") && stages.isEmpty());
        if (isTooMany) {
            context.report(
                    Code.LIMIT_EXCEEDED,
                    spec.keyRange("stages"),
                    "there are more than " + Limits.STAGES + " stages",
                    "split the spec");
        } else {
            stages.forEach(stage -> declared.put(stage.name(), stage));
        }
    }

    /** All the stages, each after those that it reads, and last the top-level pipeline if there is one. */
    List<Stage> check(String specName, Optional<Mapping> topLevel) {
        declared.keySet().forEach(this::checkStage);
        List<Stage> stages = checked.values().stream()
                .map(StageChecker.Checked::stage)
                .collect(Collectors.toCollection(ArrayList::new));
        String name = declared.containsKey(specName) ? specName + " (main)" : specName;
        topLevel.ifPresent(keys -> stages.add(new StageChecker(name, keys, true, this, outputNames)
                .check(context)
                .stage()));
        return stages;
    }

    private void checkStage(String name) {
        Mapping.Entry entry = requireNonNull(declared.get(name));
        if (!checked.containsKey(name) && entry.value() instanceof Mapping keys) {
            if (name.equals(StageChecker.PREVIOUS)) {
                context.report(
                        Code.DUPLICATE_NAME,
                        entry.key().range(),
                        "`previous` is the name of a repeating stage's last round",
                        "give this stage another name");
            }
            beingChecked.add(name);
            checked.put(name, new StageChecker(name, keys, false, this, outputNames).check(context));
            beingChecked.remove(name);
        }
    }

    @Override
    public Optional<Offer> find(Scalar reference) {
        String name = reference.text();
        if (!declared.containsKey(name)) {
            if (!lostStages) {
                context.report(
                        Code.UNKNOWN_STAGE,
                        reference.range(),
                        "there is no stage `" + name + "`",
                        name.equals(StageChecker.PREVIOUS)
                                ? "only a stage with `repeat` has a previous round"
                                : declared.isEmpty()
                                        ? "declare it under `stages`, with an `input` of its own"
                                        : Suggestions.hint(name, declared.keySet(), "stages"));
            }
            return Optional.empty();
        }
        read.add(name);
        if (beingChecked.contains(name)) {
            String cycle = beingChecked.stream()
                    .dropWhile(stage -> !stage.equals(name))
                    .collect(joining(" reads "));
            context.report(
                    Code.STAGE_CYCLE,
                    reference.range(),
                    "the stages form a cycle: " + cycle + " reads " + name,
                    "to run a stage again on its own rows, give it `repeat` and read `previous`");
            return Optional.empty();
        }
        checkStage(name);
        return Optional.ofNullable(checked.get(name)).map(stage -> {
            context.usedFields.addAll(stage.scope().fields());
            return new Offer(name, false, stage.scope());
        });
    }

    /** Warns of stages whose rows go nowhere. Their fields are then not warned of one by one. */
    void warnOfUnused() {
        checked.forEach((name, stage) -> {
            if (!read.contains(name) && stage.stage().targets().isEmpty()) {
                context.usedFields.addAll(stage.scope().fields());
                context.report(
                        Code.UNUSED_STAGE,
                        requireNonNull(declared.get(name)).key().range(),
                        "the stage `" + name + "` has no output and nothing reads it, so it does not run",
                        "give it an `output`, read it from another stage, or remove it");
            }
        });
    }
}
