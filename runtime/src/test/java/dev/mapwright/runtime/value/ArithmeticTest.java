package dev.mapwright.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.function.BiFunction;
import java.util.function.LongBinaryOperator;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final long[] EDGES = {
        Long.MIN_VALUE, Long.MIN_VALUE + 1, -(1L << 32), -1, 0, 1, 2, 1L << 31, 3_037_000_500L, Long.MAX_VALUE
    };

    private static void assertAgrees(LongBinaryOperator ours, BiFunction<BigInteger, BigInteger, BigInteger> exact) {
        for (long left : EDGES) {
            for (long right : EDGES) {
                BigInteger expected = exact.apply(BigInteger.valueOf(left), BigInteger.valueOf(right));
                if (expected.bitLength() < Long.SIZE) {
                    assertThat(ours.applyAsLong(left, right)).isEqualTo(expected.longValue());
                } else {
                    assertThatThrownBy(() -> ours.applyAsLong(left, right)).hasMessageContaining("overflow");
                }
            }
        }
    }

    @Test
    void onlyTheLeastLongHasNoOpposite() {
        assertThat(Arithmetic.negate(Long.MAX_VALUE)).isEqualTo(Long.MIN_VALUE + 1);
        assertThatThrownBy(() -> Arithmetic.negate(Long.MIN_VALUE))
                .hasMessage("overflow: the opposite of -9223372036854775808 does not fit in a long");
    }

    @Test
    void longsAreExactOrOverflow() {
        assertAgrees(Arithmetic::add, BigInteger::add);
        assertAgrees(Arithmetic::subtract, BigInteger::subtract);
        assertAgrees(Arithmetic::multiply, BigInteger::multiply);
    }
}
