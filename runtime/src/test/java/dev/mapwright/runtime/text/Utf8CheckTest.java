package dev.mapwright.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8CheckTest {
    private static final int[] POINTS = {
        0, 'a', 0x7F, 0x80, 0x7FF, 0x800, '中', 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF
    };

    private static String randomText(Random random) {
        int rarity = 1 + random.nextInt(40);
        int[] points = random.ints(random.nextInt(100), 0, POINTS.length)
                .map(index -> random.nextInt(rarity) == 0 ? POINTS[index] : 'x')
                .toArray();
        return new String(points, 0, points.length);
    }

    @Test
    void findsTheSameFaultAsJavasDecoder() {
        Random random = new Random(1);
        for (int round = 0; round < 50_000; round++) {
            Utf8 text = Utf8.of(randomText(random));
            text.array()[random.nextInt(text.end() + 1)] = (byte) random.nextInt(256);
            int end = random.nextInt(text.end() + 1);
            ByteBuffer bytes = ByteBuffer.wrap(text.array(), 0, end);
            boolean isInvalid = UTF_8.newDecoder()
                    .decode(bytes, CharBuffer.allocate(end), true)
                    .isError();
            assertThat(Utf8Check.firstInvalid(text.array(), 0, end)).isEqualTo(isInvalid ? bytes.position() : -1);
        }
    }

    @Test
    void codePointsAgreeWithJavasStrings() {
        Random random = new Random(2);
        for (int round = 0; round < 10_000; round++) {
            String string = randomText(random);
            Utf8 text = Utf8.of(string);
            int count = string.codePointCount(0, string.length());
            int skipped = random.nextInt(count + 3);
            ByteBuilder head = new ByteBuilder();
            string.codePoints().limit(skipped).forEach(point -> CodePoints.append(head, point));
            assertThat(text.startsWith(head.view(new Utf8()))).isTrue();
            assertThat(CodePoints.count(text.array(), 0, text.end())).isEqualTo(count);
            assertThat(CodePoints.skip(text.array(), 0, text.end(), skipped)).isEqualTo(head.length());
            assertThat(CodePoints.at(text.array(), head.length()))
                    .isEqualTo(string.codePoints().skip(skipped).findFirst().orElse(0));
        }
    }
}
