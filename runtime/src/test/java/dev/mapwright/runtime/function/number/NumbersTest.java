package dev.mapwright.runtime.function.number;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.function.Arguments;
import dev.mapwright.runtime.function.printf.Printf;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void roundAndFormatWorkOnTheValueAsItPrints() {
        Random random = new Random(1);
        Printf printf = new Printf();
        for (int round = 0; round < 20_000; round++) {
            double value =
                    round == 0 ? 1.005 : random.nextInt(-100_000, 100_000) / Math.pow(10, random.nextInt(-20, 30));
            int digits = round == 0 ? 2 : random.nextInt(-10, 25);
            BigDecimal expected = BigDecimal.valueOf(value).setScale(digits, RoundingMode.HALF_UP);
            assertThat(Double.valueOf(Numbers.round(value, digits))).isEqualTo(Double.valueOf(expected.toString()));
            if (digits >= 0) {
                assertThat(printf.of(Utf8.of("%." + digits + "f"), new Arguments().addDouble(value)))
                        .hasToString(expected.toPlainString());
            }
        }
    }

    @Test
    void zeroHasNoSign() {
        assertThat(List.of(Numbers.ceil(-0.5), Numbers.round(-0.4), Numbers.pow(-1e-200, 3)))
                .containsOnly(0.0);
    }
}
