package dev.mapwright.runtime.function.json;

import dev.mapwright.runtime.text.JsonScanner;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A step of a path such as {@code user.tags[1]}.
 *
 * @param key an object's key, or null for an array's element
 * @param position the element's position, from 1
 */
public record JsonStep(@Nullable Utf8 key, int position) {
    private static final Pattern STEP = Pattern.compile("\\.\"([^\"]*)\"|\\.([^.\\[\"]+)|\\[(\\d{1,9})]");

    /** Throws IllegalArgumentException, with a message for the user, when the path is not valid. */
    public static List<JsonStep> parsePath(String path) {
        boolean hasRoot = path.equals("$") || path.startsWith("$.") || path.startsWith("$[");
        String text = hasRoot ? path.substring(1) : path.startsWith("[") ? path : "." + path;
        List<JsonStep> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text);
        for (int start = 0; start < text.length(); start = step.end()) {
            if (!step.region(start, text.length()).lookingAt()) {
                throw refuse(path, "write one such as user.tags[1], with a key in double quotes if it holds a dot");
            }
            if (step.group(3) == null) {
                steps.add(new JsonStep(Utf8.of(step.group(step.group(1) == null ? 2 : 1)), 0));
            } else if (Integer.parseInt(step.group(3)) == 0) {
                throw refuse(path, "positions count from 1");
            } else {
                steps.add(new JsonStep(null, Integer.parseInt(step.group(3))));
            }
        }
        if (steps.size() > JsonScanner.MAX_DEPTH) {
            throw refuse(path, "it has more than " + JsonScanner.MAX_DEPTH + " steps");
        }
        return steps;
    }

    private static IllegalArgumentException refuse(String path, String reason) {
        return new IllegalArgumentException(BadRecordException.quote(path) + " is not a JSON path: " + reason);
    }
}
