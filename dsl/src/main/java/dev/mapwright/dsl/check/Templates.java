package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Texts that have values put in them: {@code ${NAME}} for a parameter, and {@code {field}} in routes and counters. */
final class Templates {
    private static final Pattern PARAMETER = Pattern.compile("\\$\\{([^{}]*+)}");
    private static final Pattern PART = Pattern.compile("(\\$?)\\{([^{}]*)}|[{}]");
    private static final Pattern UNBOUNDED_NAME = Pattern.compile(
            "(?i)(.*[_ -])?(line|content|id|uuid|guid|key|word|text|message|user|email|url|ip|address|phone|session|offset|record)");

    private Templates() {}

    /** Checks the parameters that a path, URL or the like names. */
    static String withParameters(SpecContext context, Scalar text) {
        PARAMETER
                .matcher(text.text())
                .results()
                .forEach(reference -> context.parameter(reference.group(1), () -> locate(context, text, reference)));
        return text.text();
    }

    /** The literals and values that make up a name; {@code named} is the plural of what it names. */
    static List<Expr> withFields(SpecContext context, Scalar text, Scope scope, String named) {
        List<Expr> parts = new ArrayList<>();
        int position = 0;
        List<MatchResult> found = PART.matcher(text.text()).results().toList();
        if (!context.admitTokens(found.size(), text.range())) {
            return List.of(Expr.Literal.ERROR);
        }
        for (MatchResult part : found) {
            addLiteral(parts, text.text().substring(position, part.start()));
            position = part.end();
            Supplier<Range> range = () -> locate(context, text, part);
            if (part.group(2) == null) {
                context.report(
                        Code.INVALID_VALUE,
                        range.get(),
                        "this brace has no partner",
                        "write {field} to put a field's value here");
                break;
            }
            if (part.group(1).isEmpty()) {
                Field field = scope.resolve(context, Scope.unquoted(part.group(2)), range);
                warnIfUnbounded(context, field, range, named);
                parts.add(field.read());
            } else {
                parts.add(context.parameterValue(part.group(2), range).orElse(Expr.Literal.ERROR));
            }
        }
        addLiteral(parts, text.text().substring(position));
        return List.copyOf(parts);
    }

    private static void addLiteral(List<Expr> parts, String text) {
        if (!text.isEmpty()) {
            parts.add(new Expr.Literal(Type.STRING, text));
        }
    }

    private static void warnIfUnbounded(SpecContext context, Field field, Supplier<Range> range, String named) {
        boolean isUnbounded = switch (field.type().kind()) {
            case DOUBLE, DECIMAL, TIMESTAMP, BYTES, LIST -> true;
            case STRING, INT, LONG -> UNBOUNDED_NAME.matcher(field.name()).matches();
            case BOOL, DATE, NULL, ERROR -> false;
        };
        if (isUnbounded) {
            context.report(
                    Code.UNBOUNDED_NAMES,
                    range.get(),
                    "each value of `" + field + "` makes one of the " + named + ", and it may have very many",
                    "name them by a coarser field; if this one has few values, put `# mapwright: allow unbounded-names` above the line");
        }
    }

    static Range locate(SpecContext context, Scalar text, MatchResult match) {
        return text.locate(
                context.source(),
                text.text().codePointCount(0, match.start()),
                text.text().codePointCount(0, match.end()));
    }
}
