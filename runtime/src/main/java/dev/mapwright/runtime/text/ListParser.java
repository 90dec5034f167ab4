package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Encoding;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.ValueList;

/** Reads a list from a JSON array. An element of any type but list may be in quotes. */
public final class ListParser {
    private ListParser() {}

    public static ValueList parse(byte[] array, int start, int end, FieldType element, ValueList into) {
        JsonScanner json = new JsonScanner().moveTo(array, start, end);
        if (json.peek() != '[') {
            throw Texts.refuse(
                    array,
                    start,
                    end,
                    "is not a " + FieldType.list(element) + ": expected a JSON array; `split` cuts other text");
        }
        read(json, array, element, into);
        json.expectEnd();
        return into;
    }

    private static ValueList read(JsonScanner json, byte[] array, FieldType element, ValueList into) {
        into.clear(element);
        ValueList nested = element.kind() == FieldType.Kind.LIST ? new ValueList() : null;
        json.expect('[');
        for (boolean more = !json.take(']'); more; more = json.hasMore(']')) {
            if (json.takeNull()) {
                into.addNull();
            } else if (nested != null) {
                into.addList(read(json, array, element.elementType(), nested));
            } else {
                readScalar(json, array, into);
            }
        }
        return into;
    }

    /** The element's text is put where its value will go, and the value then takes its place. */
    private static void readScalar(JsonScanner json, byte[] source, ValueList into) {
        ByteBuilder out = into.startElement();
        int start = out.length();
        if (json.peek() == '"') {
            json.readString(out);
        } else {
            int from = json.position();
            json.skipValue(1);
            out.append(source, from, json.position());
        }
        byte[] text = out.array();
        int end = out.length();
        FieldType type = into.elementType();
        out.setLength(start);
        switch (type.kind()) {
            case INT -> Encoding.putLong(out, NumberParser.parseInt(text, start, end));
            case LONG -> Encoding.putLong(out, NumberParser.parseLong(text, start, end));
            case DOUBLE -> Encoding.putDouble(out, NumberParser.parseDouble(text, start, end));
            case DECIMAL ->
                Encoding.putDecimal(
                        out,
                        NumberParser.parseDecimal(text, start, end, type.precision(), type.scale(), new Decimal()));
            case BOOL -> Encoding.putLong(out, NumberParser.parseBool(text, start, end) ? 1 : 0);
            case DATE -> Encoding.putLong(out, TimeParser.parseDate(text, start, end));
            case TIMESTAMP -> Encoding.putLong(out, TimeParser.parseTimestamp(text, start, end));
            case BYTES -> BytesParser.parse(text, start, end, out);
            default -> out.setLength(end);
        }
        into.endElement();
    }
}
