package dev.mapwright.dsl.check;

import dev.mapwright.dsl.yaml.Scalar;
import java.util.Optional;

/** Finds the stages that one stage reads. */
interface StageDirectory {
    /** A stage's finished rows; {@code stage} is the repeating stage's own name for {@code previous}. */
    record Offer(String stage, boolean isPreviousRound, Scope scope) {}

    /** Empty if the name is unknown or part of a cycle, which is then reported. */
    Optional<Offer> find(Scalar name);
}
