package dev.mapwright.dsl;

/** The sizes past which a spec is refused. They keep checking quick, and generated classes within the JVM's limits. */
public final class Limits {
    public static final int FILE_BYTES = 512 * 1024;
    public static final int YAML_DEPTH = 40;
    /** Values in the spec, counting each again wherever an alias repeats it. */
    public static final int YAML_VALUES = 50_000;

    public static final int EXPRESSION_DEPTH = 100;
    public static final int EXPRESSION_LENGTH = 50_000;
    public static final int EXPRESSION_TOKENS = 4_000;
    /** Tokens in all of a spec's expressions together. */
    public static final int SPEC_TOKENS = 20_000;
    /** Characters in a text that becomes a Java constant. */
    public static final int TEXT_LENGTH = 10_000;

    /** Characters in all of a spec's regexes together. */
    public static final int REGEX_CHARACTERS = 40_000;

    public static final int FIELDS = 1_000;
    public static final int STEPS = 1_000;
    /** Steps of one stage that repeat a row: explode and join. */
    public static final int LOOPS = 50;

    public static final int STAGES = 100;
    public static final int OUTPUTS = 500;
    public static final int PATHS = 10_000;

    /** A row's fields, summed over every input, output, select, join and shuffle. */
    public static final int PASSED_FIELDS = 100_000;

    public static final int LIST_DEPTH = 8;

    private Limits() {}
}
