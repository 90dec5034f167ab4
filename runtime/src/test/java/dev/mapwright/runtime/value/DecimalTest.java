package dev.mapwright.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DecimalTest {
    private static BigDecimal randomDecimal(Random random) {
        BigInteger digits = random.nextInt(8) == 0
                ? BigInteger.ONE.shiftLeft(63).subtract(BigInteger.valueOf(random.nextInt(2)))
                : new BigInteger(random.nextInt(random.nextBoolean() ? 66 : 126), random);
        return new BigDecimal(
                random.nextBoolean() ? digits : digits.negate(), random.nextInt(random.nextBoolean() ? 3 : 20));
    }

    private static void assertComputes(Supplier<Decimal> ours, BigDecimal expected) {
        if (expected.precision() > Decimal.MAX_PRECISION) {
            assertThatThrownBy(ours::get).isInstanceOf(BadRecordException.class);
        } else {
            assertThat(ours.get().toBigDecimal()).isEqualTo(expected);
        }
    }

    @Test
    void agreesWithBigDecimal() {
        Random random = new Random(1);
        Decimal result = new Decimal();
        for (int round = 0; round < 20_000; round++) {
            BigDecimal first = randomDecimal(random);
            BigDecimal second = randomDecimal(random);
            Decimal left = new Decimal().set(first);
            Decimal right = new Decimal().set(second);
            int scale = Math.max(first.scale(), second.scale());
            int precision = 1 + random.nextInt(Decimal.MAX_PRECISION);

            assertComputes(() -> result.setSum(left, right), first.add(second));
            assertComputes(() -> result.setDifference(left, right), first.subtract(second));
            assertComputes(() -> result.setProduct(left, right), first.multiply(second));
            assertComputes(() -> result.setNegated(left), first.negate());
            assertComputes(() -> result.setWidened(left, scale), first.setScale(scale, RoundingMode.UNNECESSARY));
            if (second.signum() != 0) {
                assertComputes(
                        () -> result.setRemainder(left, right),
                        first.remainder(second).setScale(scale, RoundingMode.UNNECESSARY));
            }
            assertThat(Integer.signum(left.compareTo(right))).isEqualTo(first.compareTo(second));
            assertThat(left.fits(precision)).isEqualTo(first.precision() <= precision);
            assertThat(left.toDouble()).isEqualTo(Double.parseDouble(first.toString()));
        }
    }
}
