package dev.mapwright.dsl.shape;

import java.util.LinkedHashMap;
import java.util.Map;

/** Builds JSON as plain maps and lists. */
public final class JsonTree {
    private JsonTree() {}

    /** An object that keeps its members in order. */
    public static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            object.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return object;
    }
}
