package dev.mapwright.dsl.model;

import java.util.SequencedMap;

/**
 * The rows of another stage.
 *
 * @param stage its name, or that of the repeating stage for {@code previous}
 * @param fields each field here, with the one of that stage that it stands for
 */
public record StageRows(Origin origin, String stage, boolean isPreviousRound, SequencedMap<Field, Field> fields)
        implements Source {}
