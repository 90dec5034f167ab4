package dev.mapwright.runtime.function.json;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.JsonScanner;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value at a path in JSON. One pass finds it and checks the whole text. */
public final class JsonGet {
    private final PatternCache<List<JsonStep>> paths = new PatternCache<>(JsonStep::parsePath);
    private final JsonScanner json = new JsonScanner();
    private final StringResult key = new StringResult();
    private final StringResult result = new StringResult();
    /** Where the value starts, or -1 while none is found. */
    private int valueStart;

    private int valueEnd;

    @SpecFunction(
            value = "json_get(json string, path json_path) -> string?",
            description =
                    "The value at a path such as `user.tags[1]`, as text; null when it is missing or null. Positions count from 1.",
            example = "json_get('{\"a\": {\"b\": 7}}', 'a.b') => 7",
            canFail = true)
    public @Nullable Utf8 of(Utf8 text, Utf8 path) {
        valueStart = -1;
        json.moveTo(text.array(), text.start(), text.end());
        follow(paths.get(path), 0);
        json.expectEnd();
        if (valueStart < 0 || json.moveTo(text.array(), valueStart, valueEnd).takeNull()) {
            return null;
        }
        if (json.peek() == '"') {
            json.readString(result.begin());
        } else {
            copyWithoutSpaces(text.array(), result.begin());
        }
        return result.built();
    }

    private void follow(List<JsonStep> path, int depth) {
        json.peek();
        if (depth == path.size()) {
            valueStart = json.position();
            json.skipValue(depth);
            valueEnd = json.position();
            return;
        }
        JsonStep step = path.get(depth);
        Utf8 wanted = step.key();
        if (!json.take(wanted == null ? '[' : '{')) {
            json.skipValue(depth);
            return;
        }
        char closer = wanted == null ? ']' : '}';
        boolean isPassed = false;
        int position = 0;
        for (boolean more = !json.take(closer); more; more = json.hasMore(closer)) {
            boolean isWanted =
                    wanted == null ? ++position == step.position() : readKey().equals(wanted);
            if (isWanted && !isPassed) {
                follow(path, depth + 1);
                isPassed = true;
            } else {
                json.skipValue(depth + 1);
            }
        }
    }

    private Utf8 readKey() {
        json.readString(key.begin());
        json.expect(':');
        return key.built();
    }

    private void copyWithoutSpaces(byte[] array, ByteBuilder out) {
        for (int next = json.peek(); next != 0; next = json.peek()) {
            int start = json.position();
            if (next == '"') {
                json.readString(null);
            } else {
                json.expect((char) next);
            }
            out.append(array, start, json.position());
        }
    }
}
