package dev.mapwright.dsl.check;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of a pipeline's rows at one step, and what is known of the rows' order. */
final class Scope {
    /** What {@code _file} and the like are called. */
    static final List<String> METADATA = List.of("_file", "_path", "_offset", "_record");

    final SequencedMap<String, Field> visible = new LinkedHashMap<>();
    /** Fields that can be named but are not written unless they are. */
    final SequencedMap<String, Field> hidden = new LinkedHashMap<>();
    /** For names that were there once, why they no longer are. */
    final Map<String, String> gone = new HashMap<>();
    /** Whether a reported mistake hid some fields, so that no name is unknown. */
    boolean isOpen;
    /** The field that rows ascend by within each part file, if any. */
    @Nullable
    Field sortedBy;
    /** The fields whose hash chose each row's part file. */
    List<Field> hashedBy = List.of();

    static Scope open() {
        Scope scope = new Scope();
        scope.isOpen = true;
        return scope;
    }

    Scope copy() {
        Scope copy = new Scope();
        copy.visible.putAll(visible);
        copy.hidden.putAll(hidden);
        copy.gone.putAll(gone);
        copy.isOpen = isOpen;
        return copy;
    }

    List<Field> fields() {
        return List.copyOf(visible.values());
    }

    Optional<Field> find(String name) {
        return Optional.ofNullable(visible.getOrDefault(name, hidden.get(name)));
    }

    void put(Field field) {
        hidden.remove(field.name());
        visible.put(field.name(), field);
    }

    /** Keeps only these fields; {@code step} names the step that does so. */
    void replace(Collection<Field> fields, String step) {
        String reason = step + " did not keep it";
        if (gone.size() > Limits.FIELDS) {
            gone.clear();
        }
        Stream.concat(visible.keySet().stream(), hidden.keySet().stream()).forEach(name -> gone.put(name, reason));
        visible.clear();
        hidden.clear();
        fields.forEach(this::put);
    }

    /** Finds a field and notes its use, or reports it and gives one of the error type. */
    Field resolve(SpecContext context, String name, Supplier<Range> range) {
        return resolve(context, name, range, "");
    }

    /** The same, with advice to add when nothing shows what was meant. */
    Field resolve(SpecContext context, String name, Supplier<Range> range, String advice) {
        Optional<Field> found = find(name);
        if (found.isEmpty() && !isOpen && !context.diagnostics.isFull()) {
            context.diagnostics.report(
                    Code.UNKNOWN_FIELD,
                    range.get(),
                    "there is no field `" + name + "` here",
                    () -> hint(context, name, advice));
        }
        found.ifPresent(context.usedFields::add);
        return found.orElseGet(() -> new Field(name, Type.ERROR, false));
    }

    /** The same for a name that stands alone in the YAML, with or without backquotes. */
    Field resolve(SpecContext context, Node node) {
        if (!(node instanceof Scalar name)) {
            return new Field("?", Type.ERROR, false);
        }
        return resolve(context, find(name.text()).isPresent() ? name.text() : unquoted(name.text()), name::range);
    }

    static String unquoted(String name) {
        return name.matches("(?s)`.+`") ? name.substring(1, name.length() - 1).replace("``", "`") : name;
    }

    private String hint(SpecContext context, String name, String advice) {
        if (gone.containsKey(name)) {
            return gone.get(name) + "; " + Suggestions.listing(visible.keySet(), "fields");
        }
        if (context.parameters.containsKey(name)) {
            return "for the parameter, write $" + name;
        }
        if (METADATA.contains(name)) {
            return "only inputs of text formats have " + name;
        }
        List<String> names = Stream.concat(visible.keySet().stream(), hidden.keySet().stream())
                .toList();
        return Suggestions.nearest(name, names)
                .map(Suggestions::didYouMean)
                .or(() -> notJustAName(name))
                .orElseGet(() -> Suggestions.listing(visible.keySet(), "fields") + advice);
    }

    private static Optional<String> notJustAName(String written) {
        if (written.matches("[^(),=]++,[^()]*+")) {
            return Optional.of("write several fields as a list: [" + written + "]");
        }
        if (written.matches("[^()=]++=[^()=]++")) {
            return Optional.of("write NAME: EXPRESSION to compute a field, and on: {LEFT: RIGHT} for a join's keys");
        }
        if (written.equals("*")) {
            return Optional.of("name each field; `set` adds a field and keeps the others");
        }
        return Optional.of("only a field's name can stand here; compute a value with NAME: EXPRESSION")
                .filter(_ -> written.matches("(?s).*([(*/+|]| as ).*"));
    }
}
