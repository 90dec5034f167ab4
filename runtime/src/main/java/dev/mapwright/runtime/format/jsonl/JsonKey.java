package dev.mapwright.runtime.format.jsonl;

import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.text.JsonScanner;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A key on the way to one or more fields, and the keys that are wanted inside its value. */
final class JsonKey {
    private final Utf8 name;
    /** The name as most files write it: in quotes, and with its colon. */
    private final Utf8 written;

    private JsonKey[] children = new JsonKey[0];
    private int[] fields = new int[0];

    /** The child after the last one found, since most files keep their keys in one order. */
    private int expected;

    private JsonKey(String name) {
        this.name = Utf8.of(name);
        ByteBuilder json = new ByteBuilder();
        Printer.printJsonString(json, this.name);
        written = json.append(':').view(new Utf8());
    }

    /** The keys of a line's object. A source with dots is a path, and also a key as it stands. */
    static JsonKey rootOf(List<InputField> fields) {
        JsonKey root = new JsonKey("");
        for (int field = 0; field < fields.size(); field++) {
            String source = fields.get(field).source();
            root.add(List.of(source), field);
            if (source.contains(".")) {
                root.add(List.of(source.split("\\.", -1)), field);
            }
        }
        return root;
    }

    private void add(List<String> path, int field) {
        if (path.isEmpty()) {
            fields = Arrays.copyOf(fields, fields.length + 1);
            fields[fields.length - 1] = field;
            return;
        }
        JsonKey child = child(Utf8.of(path.get(0)));
        if (child == null) {
            child = new JsonKey(path.get(0));
            children = Arrays.copyOf(children, children.length + 1);
            children[children.length - 1] = child;
        }
        child.add(path.subList(1, path.size()), field);
    }

    @Nullable
    JsonKey child(Utf8 key) {
        int index = expected;
        for (int left = children.length; left > 0; left--) {
            index = index < children.length ? index : 0;
            JsonKey child = children[index++];
            if (child.name.equals(key)) {
                expected = index;
                return child;
            }
        }
        return null;
    }

    /** Passes over the key that usually comes next, if it does. */
    @Nullable
    JsonKey takeExpected(JsonScanner json) {
        int index = expected < children.length ? expected : 0;
        json.peek();
        if (children.length == 0 || !json.takeWord(children[index].written)) {
            return null;
        }
        expected = index + 1;
        return children[index];
    }

    boolean hasChildren() {
        return children.length > 0;
    }

    /** The fields that this key's value is read into. */
    int[] fields() {
        return fields;
    }
}
