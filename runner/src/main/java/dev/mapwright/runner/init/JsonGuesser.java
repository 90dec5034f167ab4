package dev.mapwright.runner.init;

import dev.mapwright.dsl.Limits;
import dev.mapwright.runtime.format.jsonl.JsonLinesInputFormat;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Finds the keys of JSON Lines, also nested ones, and their types. */
final class JsonGuesser {
    private static final int MAX_DEPTH = 5;

    /** What was seen at one path. */
    private static final class Seen {
        final TypeGuess texts = new TypeGuess();
        final Set<String> kinds = new HashSet<>();
        final Set<String> elementKinds = new HashSet<>();
    }

    private final JsonFactory factory = new JsonFactory();
    private final SequencedMap<String, Seen> paths = new LinkedHashMap<>();

    private boolean hasTooManyKeys;

    private JsonGuesser() {}

    /** Nothing, unless most lines are objects. */
    static Optional<InputGuess> guess(Configuration settings) throws IOException {
        JsonGuesser guesser = new JsonGuesser();
        RecordSample sample = RecordSample.read(new JsonLinesInputFormat(), settings, List.of(), guesser::add);
        List<InputGuess.FieldGuess> fields = guesser.paths.entrySet().stream()
                .filter(path -> !path.getValue().kinds.isEmpty() || !guesser.hasMembers(path.getKey()))
                .map(path -> field(path.getKey(), path.getValue()))
                .toList();
        String remark = sample.describe()
                + (guesser.hasTooManyKeys
                        ? " There are more keys than a spec can have fields, and the later ones are left out."
                        : "");
        return Optional.of(new InputGuess("jsonl", new LinkedHashMap<>(), fields, remark, sample.badShare()))
                .filter(_ -> !fields.isEmpty() && sample.badShare() < 0.5);
    }

    private boolean hasMembers(String path) {
        return paths.keySet().stream().anyMatch(other -> other.startsWith(path + "."));
    }

    private void add(InputRows row) {
        try (JsonParser json =
                factory.createParser(ObjectReadContext.empty(), row.record().toArray())) {
            json.nextToken();
            addMembers(json, "", 1);
        } catch (JacksonException tooLarge) {
            throw new BadRecordException(tooLarge.getOriginalMessage());
        }
    }

    private void addMembers(JsonParser json, String prefix, int depth) {
        while (json.nextToken() == JsonToken.PROPERTY_NAME) {
            String path = prefix + json.currentName();
            JsonToken token = json.nextToken();
            if (token == JsonToken.START_OBJECT && depth < MAX_DEPTH) {
                addMembers(json, path + ".", depth + 1);
            } else if (path.isEmpty()) {
                json.skipChildren();
            } else if (paths.size() == Limits.FIELDS && !paths.containsKey(path)) {
                hasTooManyKeys = true;
                json.skipChildren();
            } else {
                Seen seen = paths.computeIfAbsent(path, _ -> new Seen());
                if (token == JsonToken.START_ARRAY) {
                    seen.kinds.add("list");
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        addValue(json, seen.texts, seen.elementKinds);
                    }
                } else {
                    addValue(json, seen.texts, seen.kinds);
                }
            }
        }
    }

    private static void addValue(JsonParser json, TypeGuess texts, Set<String> kinds) {
        JsonToken token = json.currentToken();
        if (token.isStructStart()) {
            kinds.add("json");
            json.skipChildren();
        } else if (token != JsonToken.VALUE_NULL) {
            kinds.add(token == JsonToken.VALUE_STRING ? "string" : token.isNumeric() ? "number" : "bool");
            texts.add(json.getString());
        }
    }

    /** A JSON string stays one unless it is a time, and a mixture is kept as its JSON text. */
    private static InputGuess.FieldGuess field(String path, Seen seen) {
        boolean isList = seen.kinds.equals(Set.of("list"));
        Set<String> kinds = isList ? seen.elementKinds : seen.kinds;
        if (kinds.size() > 1 || kinds.contains("json")) {
            return new InputGuess.FieldGuess(
                    path, FieldType.STRING, new LinkedHashMap<>(), "as JSON text, which json_get can look into");
        }
        InputGuess.FieldGuess guess = seen.texts.toField(path, ".");
        boolean isTime = guess.type().equals(FieldType.DATE) || guess.type().equals(FieldType.TIMESTAMP);
        if (kinds.contains("string") && (isList || !isTime)) {
            guess = new InputGuess.FieldGuess(path, FieldType.STRING);
        }
        return isList ? new InputGuess.FieldGuess(path, FieldType.list(guess.type())) : guess;
    }
}
