package dev.mapwright.dsl.check;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.language.Format;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks that a test stands in for every file and database that the spec would read. */
final class GivenChecker {
    private static final Pattern UNSAFE_NAME = Pattern.compile("(^|/)([._/]|$)|[\\\\:\\p{Cc}]");

    private record Reader(Source.External input, TestRows rows) {}

    private final SpecContext context;
    private final List<Stage> stages;
    /** The first input of each stage that has any besides other stages. */
    private final SequencedMap<String, Reader> readers = new LinkedHashMap<>();

    private final Set<String> running = new HashSet<>();

    GivenChecker(SpecContext context, List<Stage> stages) {
        this.context = context;
        this.stages = stages;
        for (Stage stage : stages) {
            stage.externalSources().stream()
                    .findFirst()
                    .ifPresent(input -> readers.put(
                            stage.name(),
                            new Reader(
                                    input,
                                    TestRows.given(
                                            context,
                                            input.fields().stream()
                                                    .map(Source.Declared::field)
                                                    .toList()))));
        }
        for (Stage stage : stages.reversed()) {
            if (!stage.targets().isEmpty() || running.contains(stage.name())) {
                running.add(stage.name());
                stage.reads().forEach(rows -> running.add(rows.stage()));
            }
        }
    }

    Map<String, SpecTest.Given> check(Mapping test, Range place) {
        Map<String, SpecTest.Given> given = new HashMap<>();
        boolean isPlaced = true;
        for (Mapping.Entry entry : test.entries("given_stages")) {
            if (readers.containsKey(entry.name())) {
                given.put(entry.name(), given(entry.name(), entry));
            } else {
                isPlaced = false;
                context.diagnostics.report(
                        Code.UNKNOWN_STAGE,
                        entry.key().range(),
                        stages.stream().anyMatch(stage -> stage.name().equals(entry.name()))
                                ? "the stage `" + entry.name() + "` reads only other stages, so give their input"
                                : "there is no stage `" + entry.name() + "`",
                        () -> Suggestions.hint(entry.name(), readers.keySet(), "stages with an input to give"));
            }
        }
        Optional<Mapping.Entry> main = test.entry("given");
        if (main.isPresent()) {
            Optional<String> stage = mainStage().filter(name -> !given.containsKey(name));
            stage.ifPresent(name -> given.put(name, given(name, main.get())));
            if (stage.isEmpty()) {
                isPlaced = false;
                context.report(
                        Code.CONFLICTING_KEYS,
                        main.get().key().range(),
                        "there is no top-level input left for `given` to stand in for",
                        "give each stage's input once, under `given_stages`");
            }
        }
        if (isPlaced) {
            checkComplete(given.keySet(), place);
        }
        return given;
    }

    private Optional<String> mainStage() {
        return readers.size() == 1
                        || (stages.getLast().isTopLevel()
                                && readers.containsKey(stages.getLast().name()))
                ? Optional.of(readers.lastEntry().getKey())
                : Optional.empty();
    }

    private void checkComplete(Set<String> given, Range place) {
        List<String> missing = readers.keySet().stream()
                .filter(stage -> running.contains(stage) && !given.contains(stage))
                .map(stage -> mainStage().equals(Optional.of(stage)) ? "`given`" : "`" + stage + "` in `given_stages`")
                .toList();
        if (!missing.isEmpty()) {
            context.report(
                    Code.MISSING_KEY,
                    place,
                    "this test needs " + String.join(" and ", missing),
                    "a test reads no real input, so give it text or rows; [] is none");
        }
    }

    private SpecTest.Given given(String stage, Mapping.Entry entry) {
        Reader reader = requireNonNull(readers.get(stage));
        Node node = entry.value();
        if (node instanceof Node.Sequence) {
            return new SpecTest.GivenRows(reader.rows().check(node));
        }
        Optional<SpecTest.Given> given = switch (node) {
            case Scalar text
            when !TestRows.isNull(text) -> Optional.of(new SpecTest.GivenTexts(Map.of("given.txt", text.text())));
            case Mapping keys
            when keys.entries().size() == 1 ->
                keys.text("file")
                        .filter(path -> !path.isEmpty() && !path.contains("\0"))
                        .<SpecTest.Given>map(SpecTest.GivenFile::new)
                        .or(() -> keys.mapping("files").map(this::texts));
            default -> Optional.empty();
        };
        Format format = reader.input().format();
        boolean readsFiles = !reader.input().paths().isEmpty();
        boolean readsText = format.has(Format.Trait.TEXT) || format.name().equals("custom");
        if (given.isEmpty()) {
            context.report(
                    Code.WRONG_SHAPE,
                    entry.key().range(),
                    "`" + entry.name() + "` needs text, a list of rows, `file` or `files`",
                    "write {file: PATH} for a file beside the spec, or {files: {NAME: TEXT}} for several texts");
        } else if (!readsFiles || (!readsText && given.get() instanceof SpecTest.GivenTexts)) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    entry.key().range(),
                    "this `" + format.name() + "` input does not read " + (readsFiles ? "text" : "files"),
                    "give it a list of rows" + (readsFiles ? ", or {file: PATH}" : ""));
        }
        return given.orElse(new SpecTest.GivenRows(List.of()));
    }

    private SpecTest.Given texts(Mapping files) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Mapping.Entry file : files.entries()) {
            if (UNSAFE_NAME.matcher(file.name()).find()) {
                context.report(
                        Code.INVALID_VALUE,
                        file.key().range(),
                        "a test's file cannot have this name",
                        "write one such as a.txt or 2027/a.txt, with no part that starts with . or _");
            }
            texts.put(file.name(), TestRows.text(context, file.name(), Type.STRING, file.value()));
        }
        return new SpecTest.GivenTexts(texts);
    }
}
