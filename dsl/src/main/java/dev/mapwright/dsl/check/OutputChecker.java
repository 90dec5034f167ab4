package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.language.Format;
import dev.mapwright.dsl.language.OutputFormats;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Option;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Target;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.model.UserCode;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a stage's outputs. */
final class OutputChecker {
    static final String WRITABLE_TYPES = "string, int, long, double, bool or bytes";

    /** Files and folders that a route may name itself: none hidden, and none that leaves the output. */
    private static final Pattern SAFE_NAME = Pattern.compile("[^._/\\\\:\\p{Cc}][^/\\\\:\\p{Cc}]*");

    private final Pipeline pipeline;
    private final SpecContext context;
    private final Scope scope;
    private final Set<String> takenNames;
    private @Nullable Range needsOneReducer;

    /** Takes the names that the spec's other outputs have. */
    OutputChecker(Pipeline pipeline, Set<String> takenNames) {
        this.pipeline = pipeline;
        this.context = pipeline.context;
        this.scope = pipeline.scope;
        this.takenNames = takenNames;
    }

    static boolean isWritable(Type type) {
        return !type.is(Type.Kind.DECIMAL) && !type.is(Type.Kind.LIST) && !type.isTime();
    }

    /** The output, if any, that is readable only when one reducer writes it. */
    Optional<Range> needsOneReducer() {
        return Optional.ofNullable(needsOneReducer);
    }

    List<Target> check(List<Node> outputs, String stage, boolean isTopLevel) {
        return outputs.stream()
                .filter(Mapping.class::isInstance)
                .map(Mapping.class::cast)
                .map(keys -> target(
                        keys,
                        outputs.size() > 1 ? lastName(keys) : isTopLevel ? "output" : stage,
                        isTopLevel && outputs.size() == 1))
                .toList();
    }

    private static String lastName(Mapping keys) {
        return keys.text("path")
                .or(() -> keys.text("table"))
                .map(path -> path.replaceAll("(?<!/)/++$|\\$\\{[^{}]*+}", ""))
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .filter(name -> !name.isBlank())
                .orElse("output");
    }

    private Target target(Mapping keys, String defaultName, boolean isOnlyOutput) {
        context.budget.spendOutput(keys);
        context.budget.spendRow(scope, keys);
        Format format = OptionChecker.format(keys, OutputFormats.ALL);
        List<Option> options = new OptionChecker(context).check(keys, format);
        List<Field> fields = keys.has("fields") ? pipeline.choose("output", keys.items("fields")) : scope.fields();
        context.usedFields.addAll(fields);
        keys.scalar("class")
                .ifPresent(name -> context.outputFormats.add(new UserCode.Named(name.range(), name.text())));
        if (!scope.isOpen
                && !keys.has(ShapeChecker.LOST)
                && fields.stream().noneMatch(field -> field.type().isError())) {
            checkFields(keys, format, fields);
        }
        String path = keys.scalar("path")
                .map(given -> Templates.withParameters(context, given))
                .orElse(null);
        Origin origin = context.origin(
                keys,
                "output " + format.name() + " "
                        + (path == null ? keys.text("table").orElse("") : path)
                        + keys.text("when").map(when -> " when " + when).orElse(""));
        return new Target(
                origin,
                name(keys, defaultName),
                format,
                path,
                keys.flag("overwrite").orElse(false),
                options,
                fields,
                keys.get("when").map(pipeline::condition).orElse(Expr.Literal.TRUE),
                routes(keys.items("route")),
                isOnlyOutput && path != null);
    }

    private String name(Mapping keys, String defaultName) {
        Optional<Scalar> given = keys.scalar("name");
        if (given.isPresent() && takenNames.contains(given.get().text())) {
            context.report(
                    Code.DUPLICATE_NAME,
                    given.get().range(),
                    "another output is called `" + given.get().text() + "`",
                    "give each a name of its own");
        }
        String name = given.map(Scalar::text).orElse(defaultName);
        for (int number = 2; !takenNames.add(name); number++) {
            name = defaultName + "-" + number;
        }
        return name;
    }

    private void checkFields(Mapping keys, Format format, List<Field> fields) {
        Range range = keys.keyRange(keys.has("fields") ? "fields" : "format");
        Optional<Field> unwritable =
                fields.stream().filter(field -> !isWritable(field.type())).findFirst();
        if (fields.isEmpty()) {
            context.report(Code.UNWRITABLE_FIELDS, range, "no field is left to write", "keep at least one");
        } else if (format.layout() == Format.Layout.WRITABLES && fields.size() != 2) {
            context.report(
                    Code.UNWRITABLE_FIELDS,
                    range,
                    "`" + format.name() + "` writes a key and a value, but the rows have " + fields.size()
                            + (fields.size() == 1 ? " field" : " fields"),
                    "choose two with fields: [KEY, VALUE]");
        } else if (format.layout() == Format.Layout.WRITABLES && unwritable.isPresent()) {
            context.report(
                    Code.UNWRITABLE_FIELDS,
                    range,
                    "`" + unwritable.get() + "` is "
                            + ExpressionChecker.article(unwritable.get().type()) + ", which has no standard Writable",
                    "cast it to one of " + WRITABLE_TYPES);
        } else if (format.has(Format.Trait.SORTED)) {
            checkSorted(keys, range, fields.getFirst());
        }
        checkTableKey(keys, fields);
    }

    private void checkSorted(Mapping keys, Range range, Field key) {
        Field original = context.original(key);
        if (scope.sortedBy == null || !context.original(scope.sortedBy).equals(original)) {
            context.report(
                    Code.UNWRITABLE_FIELDS,
                    range,
                    "a MapFile's keys must arrive in ascending order, and `" + key + "` does not",
                    "end `reduce` with a group by `" + key + "`, or with sort: [" + key + "]");
            return;
        }
        boolean isHashedAsHadoopDoes = scope.hashedBy.size() == 1
                && context.original(scope.hashedBy.getFirst()).equals(original)
                && (key.type().isWhole() || key.type().is(Type.Kind.STRING));
        if (keys.has("route") || !isHashedAsHadoopDoes) {
            needsOneReducer = range;
        }
    }

    private void checkTableKey(Mapping keys, List<Field> fields) {
        if (keys.text("mode").filter("upsert"::equals).isPresent() && !keys.has("key")) {
            context.report(
                    Code.MISSING_KEY,
                    keys.keyRange("mode"),
                    "`upsert` needs `key`",
                    "name the fields that identify a row: key: [FIELD]");
        }
        Scope written = new Scope();
        fields.forEach(written::put);
        keys.items("key").forEach(name -> written.resolve(context, name));
    }

    private List<Target.Route> routes(List<Node> rules) {
        List<Target.Route> routes = new ArrayList<>();
        for (int index = 0; index < rules.size(); index++) {
            if (!(rules.get(index) instanceof Mapping rule) || !(rule.get("to").orElseThrow() instanceof Scalar to)) {
                continue;
            }
            boolean isLast = index == rules.size() - 1;
            if (isLast == rule.has("when") && !rule.has(ShapeChecker.LOST)) {
                context.report(
                        Code.INVALID_ROUTE,
                        rule.keyRange(isLast ? "when" : "to"),
                        isLast
                                ? "rows that match no rule would have nowhere to go"
                                : "this rule takes every row, so those after it are never used",
                        isLast
                                ? "end with a rule that has only `to`; to leave rows out, give the output a `when`"
                                : "give it a `when`, or put it last");
            }
            if (!Stream.of(to.text().replaceAll("\\$?\\{[^{}]*}", "x").split("/", -1))
                    .allMatch(SAFE_NAME.asMatchPredicate())) {
                context.report(
                        Code.INVALID_ROUTE,
                        to.range(),
                        "this is not the start of a file's name inside the output",
                        "write a relative path such as by-year/{year}/part, whose names are not empty, do not start with . or _, and hold no : or \\");
            }
            routes.add(new Target.Route(
                    context.origin(
                            rule,
                            "route "
                                    + rule.text("when")
                                            .map(when -> "when " + when + " ")
                                            .orElse("") + "to " + to.text()),
                    rule.get("when").map(pipeline::condition).orElse(Expr.Literal.TRUE),
                    Templates.withFields(context, to, scope, "files")));
        }
        return routes;
    }
}
