package dev.mapwright.dsl.diagnostic;

import java.util.Locale;

/** Every kind of finding. Its name in lower case, with hyphens, is what users see. */
public enum Code {
    UNREADABLE_SPEC(Severity.ERROR, "The spec's file cannot be read as UTF-8 text."),
    LIMIT_EXCEEDED(Severity.ERROR, "The spec is larger or more deeply nested than the stated limits."),
    YAML_SYNTAX(Severity.ERROR, "The text is not valid YAML, or uses a part of YAML that specs do not have."),
    NEEDS_QUOTES(Severity.ERROR, "YAML reads an expression as something else unless it is in double quotes."),
    DUPLICATE_KEY(Severity.ERROR, "A key is given twice."),
    UNKNOWN_KEY(Severity.ERROR, "A key has no meaning in its place."),
    MISSING_KEY(Severity.ERROR, "A required key is left out."),
    WRONG_SHAPE(Severity.ERROR, "A value is of the wrong kind: a list, keys or a single value."),
    INVALID_VALUE(Severity.ERROR, "A value is not one that its key allows."),
    CONFLICTING_KEYS(Severity.ERROR, "Two keys cannot be used together, or one needs another."),
    PASSWORD_IN_SPEC(Severity.ERROR, "A password is written in the spec."),
    UNKNOWN_TYPE(Severity.ERROR, "A type is not one of the language's."),
    EXPRESSION_SYNTAX(Severity.ERROR, "An expression cannot be parsed."),
    UNKNOWN_FIELD(Severity.ERROR, "No field has this name at this step."),
    UNKNOWN_FUNCTION(Severity.ERROR, "No function has this name."),
    UNKNOWN_PARAMETER(Severity.ERROR, "No parameter has this name."),
    UNKNOWN_STAGE(Severity.ERROR, "No stage has this name."),
    DUPLICATE_NAME(Severity.ERROR, "Two fields, outputs or functions would have one name."),
    TYPE_MISMATCH(Severity.ERROR, "A value's type does not fit its place."),
    WRONG_ARGUMENTS(Severity.ERROR, "A function is given the wrong number or kind of arguments."),
    INVALID_CONSTANT(Severity.ERROR, "A constant, such as a regex, a pattern or a date, is not valid."),
    ZERO_POSITION(Severity.ERROR, "A position is 0, but positions count from 1."),
    PLAIN_ESCAPE(Severity.ERROR, "A plain text literal holds what looks like an escape."),
    MISPLACED_AGGREGATE(Severity.ERROR, "An aggregate or window function is used where there is no group."),
    NOT_AGGREGATED(Severity.ERROR, "A field is neither a key of the group nor inside an aggregate."),
    MISPLACED_STEP(Severity.ERROR, "A step cannot stand where it does."),
    MISMATCHED_INPUTS(Severity.ERROR, "Rows that are read as one have different fields."),
    STAGE_CYCLE(Severity.ERROR, "Stages read each other in a circle."),
    INVALID_ROUTE(Severity.ERROR, "A route could lose rows, hide files or leave the output."),
    OVERLAPPING_PATHS(Severity.ERROR, "An output holds, or lies inside, an input or another output."),
    UNWRITABLE_FIELDS(Severity.ERROR, "The output's format cannot hold these fields, or needs them in another order."),
    MISSING_USER_CODE(
            Severity.ERROR,
            "A jar, class or method that the spec names is not there. Only commands that load the jars can tell."),
    QUOTED_NAME(
            Severity.WARNING, "A value in single quotes is read as a field or a number, though it looks like text."),
    NULL_COMPARISON(Severity.WARNING, "A comparison with null is never true."),
    UNSPLITTABLE_INPUT(Severity.WARNING, "A split size is set on files that cannot be split."),
    SINGLE_REDUCER(Severity.WARNING, "Every row goes through one reducer."),
    UNBOUNDED_COLLECT(Severity.WARNING, "The whole input is collected into one list."),
    UNBOUNDED_NAMES(Severity.WARNING, "Files or counters are named by a field that may have very many values."),
    UNUSED_PARAMETER(Severity.WARNING, "A declared parameter is never used."),
    UNUSED_FIELD(Severity.WARNING, "A computed field is never used."),
    UNUSED_STAGE(Severity.WARNING, "A stage has no output, and nothing reads it.");

    /** Whether a finding stops the spec from running. */
    public enum Severity {
        ERROR,
        WARNING;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Severity severity;
    private final String summary;

    Code(Severity severity, String summary) {
        this.severity = severity;
        this.summary = summary;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Severity severity() {
        return severity;
    }

    public String summary() {
        return summary;
    }
}
