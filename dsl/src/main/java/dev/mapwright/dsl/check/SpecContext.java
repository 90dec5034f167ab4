package dev.mapwright.dsl.check;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.catalog.Catalog;
import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.language.OtherNames;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.model.UserCode;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What every part of one spec's check shares: its findings, its declarations, and what has been used. */
final class SpecContext {
    private static final Pattern LIST_TYPE = Pattern.compile("(?i)(?:list|array)<(.*)>");

    final Diagnostics diagnostics;
    final Catalog catalog;
    final Budget budget;
    final SequencedMap<String, Spec.Parameter> parameters = new LinkedHashMap<>();
    final Map<String, Signature> userFunctions = new LinkedHashMap<>();
    /** Functions whose declarations were wrong. */
    final Set<String> brokenFunctions = new HashSet<>();

    final Set<String> usedParameters = new HashSet<>();
    final Set<String> parametersInExpressions = new HashSet<>();
    final Set<Field> usedFields = new HashSet<>();
    final SequencedMap<Field, Range> computedFields = new LinkedHashMap<>();
    final List<UserCode.Named> inputFormats = new ArrayList<>();
    final List<UserCode.Named> outputFormats = new ArrayList<>();
    /** Whether {@code params} or {@code functions} was itself unreadable, so that any name may have been meant. */
    boolean lostDeclarations;

    private final Map<Field, Field> renamedFrom = new HashMap<>();
    private int tokens;

    SpecContext(Diagnostics diagnostics, Catalog catalog, Budget budget) {
        this.budget = budget;
        this.diagnostics = diagnostics;
        this.catalog = catalog;
    }

    /** A context for a trial check, whose findings are thrown away. */
    SpecContext quietly() {
        SpecContext quiet = new SpecContext(new Diagnostics(source()), catalog, budget);
        quiet.tokens = tokens;
        quiet.parameters.putAll(parameters);
        quiet.userFunctions.putAll(userFunctions);
        return quiet;
    }

    SourceFile source() {
        return diagnostics.source();
    }

    void report(Code code, Range range, String message, String hint) {
        diagnostics.report(code, range, message, hint);
    }

    int line(Node node) {
        return source().line(node.range().start());
    }

    Origin origin(Node node, String text) {
        return new Origin(line(node), text.strip().replaceAll("\\s+", " "));
    }

    /** Counts an expression's tokens against the spec's limit. False once that has been passed. */
    boolean admitTokens(int count, Range range) {
        boolean wasWithin = tokens <= Limits.SPEC_TOKENS;
        tokens += count;
        if (wasWithin && tokens > Limits.SPEC_TOKENS) {
            report(
                    Code.LIMIT_EXCEEDED,
                    range,
                    "the spec's expressions have more than " + Limits.SPEC_TOKENS + " names, values and symbols",
                    "split it into several specs");
        }
        return tokens <= Limits.SPEC_TOKENS;
    }

    /** A new field for a value that the spec names, which should be used. */
    Field computed(Scalar name, Expr value) {
        Field field = Field.of(name.text(), value);
        computedFields.put(field, name.range());
        if (value instanceof Expr.Read(Field earlier)) {
            renamedFrom.put(field, original(earlier));
        }
        return field;
    }

    /** The field that this one merely renames, or else itself. */
    Field original(Field field) {
        return renamedFrom.getOrDefault(field, field);
    }

    /** Finds a parameter and notes its use, or reports it. */
    Optional<Expr> parameter(String name, Supplier<Range> range) {
        Spec.Parameter parameter = parameters.get(name);
        if (parameter == null) {
            if (!lostDeclarations && !diagnostics.isFull()) {
                diagnostics.report(
                        Code.UNKNOWN_PARAMETER,
                        range.get(),
                        "there is no parameter `" + name + "`",
                        () -> Suggestions.nearest(name, parameters.keySet())
                                .map(Suggestions::didYouMean)
                                .orElse("declare it: params: {" + name + ": {type: string}}"));
            }
            return Optional.empty();
        }
        usedParameters.add(name);
        return Optional.of(new Expr.ParameterValue(name, parameter.type()));
    }

    /** The same for a parameter that rows depend on, unlike one in a path. */
    Optional<Expr> parameterValue(String name, Supplier<Range> range) {
        parametersInExpressions.add(name);
        return parameter(name, range);
    }

    /** The type that a node names, or the error type. */
    Type type(Node node) {
        return node instanceof Scalar name ? type(name.text(), name::range) : Type.ERROR;
    }

    Type type(String name, Supplier<Range> range) {
        Optional<Type> type = Type.parse(name);
        if (type.isEmpty()) {
            diagnostics.report(Code.UNKNOWN_TYPE, range.get(), "`" + name + "` is not a type", () -> typeHint(name));
        }
        return type.orElse(Type.ERROR);
    }

    private static String typeHint(String name) {
        Matcher list = LIST_TYPE.matcher(name);
        boolean isList = list.matches();
        String word =
                (isList ? list.group(1) : name).replaceAll("(?s)[(<\\[].*", "").strip();
        if (word.equalsIgnoreCase("decimal")) {
            return "write decimal(p,s), with p from 1 to 38 digits and s of them after the point";
        }
        return OtherNames.type(word)
                .or(() -> Suggestions.nearest(
                        word, Type.NAMED.stream().map(Type::toString).toList()))
                .map(meant -> Suggestions.didYouMean(isList ? "list<" + meant + ">" : meant))
                .orElse(
                        "the types are string, int, long, double, decimal(p,s), bool, date, timestamp, bytes and list<T>");
    }
}
