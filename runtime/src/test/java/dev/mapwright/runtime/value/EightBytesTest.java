package dev.mapwright.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EightBytesTest {
    private static final byte[] EDGES = {0, 1, 0x7F, (byte) 0x80, (byte) 0xFF};

    @Test
    void agreesWithLoopsOverBytes() {
        Random random = new Random(1);
        for (int round = 0; round < 30_000; round++) {
            int length = random.nextInt(40);
            int start = random.nextInt(8);
            int end = start + length;
            byte[] left = new byte[end + Bytes.PADDING];
            for (int changes = random.nextInt(6); changes > 0; changes--) {
                left[random.nextInt(left.length)] = EDGES[random.nextInt(EDGES.length)];
            }
            byte[] right = left.clone();
            right[random.nextInt(right.length)] = EDGES[random.nextInt(EDGES.length)];
            int rightLength = random.nextInt(length + 1);
            byte wanted = EDGES[random.nextInt(EDGES.length)];
            boolean isEqual = Arrays.equals(left, start, end, right, start, end);

            assertThat(Integer.signum(EightBytes.compare(left, start, length, right, start, rightLength)))
                    .isEqualTo(Integer.signum(
                            Arrays.compareUnsigned(left, start, end, right, start, start + rightLength)));
            assertThat(EightBytes.equal(left, start, right, start, length)).isEqualTo(isEqual);
            assertThat(EightBytes.hash(left, start, length) == EightBytes.hash(right, start, length))
                    .isEqualTo(isEqual);
            assertThat(EightBytes.isAscii(left, start, end))
                    .isEqualTo(IntStream.range(start, end).allMatch(index -> left[index] >= 0));
            assertThat(EightBytes.indexOf(left, start, end, wanted))
                    .isEqualTo(IntStream.range(start, end)
                            .filter(index -> left[index] == wanted)
                            .findFirst()
                            .orElse(end));
            byte[] copy = new byte[length + Bytes.PADDING];
            EightBytes.copy(left, start, copy, 0, length);
            assertThat(Arrays.copyOf(copy, length)).isEqualTo(Arrays.copyOfRange(left, start, end));
        }
    }
}
