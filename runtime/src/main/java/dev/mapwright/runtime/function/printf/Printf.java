package dev.mapwright.runtime.function.printf;

import dev.mapwright.runtime.function.Arguments;
import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.function.string.Chr;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** Values written into a pattern. */
public final class Printf {
    private final PatternCache<Template> templates = new PatternCache<>(Template::parse);
    private final Notation notation = new Notation();
    private final Chr character = new Chr();
    private final StringResult result = new StringResult();
    /** One value's text, before it is padded. */
    private final ByteBuilder piece = new ByteBuilder();

    @SpecFunction(
            value = "format(pattern printf, values any...) -> string",
            description =
                    "Writes values as printf does: `%s` for any, `%d`, `%x`, `%o` and `%c` for whole numbers, and `%f`, `%e` and `%g` for all numbers, with a width, a precision and the flags `-+ 0,`. It rounds as `round` does.",
            example = "format('%s: %,.2f', 'sum', 1234.565) => sum: 1,234.57",
            canFail = true)
    public Utf8 of(Utf8 pattern, Arguments arguments) {
        Template template = templates.get(pattern);
        template.checkCount(arguments.size());
        ByteBuilder out = result.begin();
        for (int index = 0; index < template.conversions().size(); index++) {
            Conversion conversion = template.conversions().get(index);
            ValueList value = arguments.get(conversion.argument());
            conversion.check(value.elementType().kind());
            out.append(conversion.before());
            if (conversion.letter() == 's' || conversion.letter() == 'c') {
                writeText(out, conversion, value);
            } else {
                writeNumber(out, conversion, value);
            }
            StringResult.checkLength(out.length());
        }
        StringResult.append(out, template.tail());
        return result.built();
    }

    private void writeText(ByteBuilder out, Conversion conversion, ValueList value) {
        if (conversion.letter() == 'c') {
            piece.clear().append(character.of(value.getLong(0)));
        } else {
            Printer.printElement(piece.clear(), value, 0);
        }
        int end = conversion.precision() < 0
                ? piece.length()
                : CodePoints.skip(piece.array(), 0, piece.length(), conversion.precision());
        int room = conversion.width() - CodePoints.count(piece.array(), 0, end);
        fill(out, ' ', conversion.has('-') ? 0 : room);
        out.append(piece.array(), 0, end);
        fill(out, ' ', conversion.has('-') ? room : 0);
    }

    private void writeNumber(ByteBuilder out, Conversion conversion, ValueList value) {
        notation.write(piece.clear(), conversion, value);
        byte[] text = piece.array();
        int start = text[0] == '-' ? 1 : 0;
        int sign = start == 1 ? '-' : conversion.has('+') ? '+' : conversion.has(' ') ? ' ' : 0;
        int grouped = conversion.has(',') && "xXo".indexOf(conversion.letter()) < 0 ? leadingDigits(start) : 0;
        int leadingZeros = conversion.isWhole() ? Math.max(conversion.precision() - (piece.length() - start), 0) : 0;
        int room =
                conversion.width() - (sign == 0 ? 0 : 1) - leadingZeros - (piece.length() - start) - (grouped - 1) / 3;
        boolean isLeftAligned = conversion.has('-');
        boolean fillsWithZeros = conversion.has('0') && !isLeftAligned;

        fill(out, ' ', isLeftAligned || fillsWithZeros ? 0 : room);
        fill(out, sign, sign == 0 ? 0 : 1);
        fill(out, '0', leadingZeros + (fillsWithZeros ? Math.max(room, 0) : 0));
        for (int left = grouped; left > 0; left--) {
            out.append(text[start++]);
            fill(out, ',', left > 1 && left % 3 == 1 ? 1 : 0);
        }
        out.append(text, start, piece.length());
        fill(out, ' ', isLeftAligned ? room : 0);
    }

    private int leadingDigits(int start) {
        int end = start;
        while (end < piece.length() && Character.isDigit(piece.array()[end])) {
            end++;
        }
        return end - start;
    }

    private static void fill(ByteBuilder out, int filler, int count) {
        for (int done = 0; done < count; done++) {
            out.append(filler);
        }
    }
}
