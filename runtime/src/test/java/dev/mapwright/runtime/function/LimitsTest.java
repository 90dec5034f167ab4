package dev.mapwright.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.function.list.Ngrams;
import dev.mapwright.runtime.function.list.Range;
import dev.mapwright.runtime.function.number.Numbers;
import dev.mapwright.runtime.function.string.LeftPad;
import dev.mapwright.runtime.function.string.Repeat;
import dev.mapwright.runtime.function.string.Replace;
import dev.mapwright.runtime.function.string.Right;
import dev.mapwright.runtime.function.string.Substring;
import dev.mapwright.runtime.function.time.Dates;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final Utf8 PAIR = Utf8.of("ab");

    @Test
    void hugeResultsAreRefused() {
        Utf8 large = Utf8.of("ab".repeat(10_000));
        List<Runnable> calls = List.of(
                () -> new Repeat().of(PAIR, Long.MAX_VALUE),
                () -> new Repeat().of(PAIR, 40_000_000),
                () -> new LeftPad().of(PAIR, Long.MAX_VALUE),
                () -> new Replace().of(large, PAIR, large));
        calls.forEach(call -> assertThatThrownBy(call::run)
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining("64 MB"));
        assertThatThrownBy(() -> new Range().of(Long.MIN_VALUE, Long.MAX_VALUE))
                .hasMessageContaining("more than 33554432 elements");
    }

    @Test
    void extremeArgumentsDoNotWrapAround() {
        assertThat(new Substring().of(PAIR, 2, Long.MAX_VALUE)).hasToString("b");
        assertThat(new Substring().of(PAIR, Long.MIN_VALUE)).hasToString("ab");
        assertThat(new Right().of(PAIR, Long.MIN_VALUE)).hasToString("");
        assertThat(new Repeat().of(Utf8.of(""), Long.MAX_VALUE)).hasToString("");
        assertThat(new Range().of(Long.MAX_VALUE, Long.MAX_VALUE).size()).isEqualTo(1);
        assertThat(Numbers.round(1.5, Long.MIN_VALUE)).isZero();
    }

    @Test
    void resultsOutsideTheirTypeAreBadRecords() {
        List<Runnable> calls = List.of(
                () -> Numbers.abs(Long.MIN_VALUE),
                () -> Numbers.div(Long.MIN_VALUE, -1),
                () -> Numbers.round(Long.MAX_VALUE, -1),
                () -> Numbers.round(Long.MAX_VALUE, -19),
                () -> Numbers.round(Double.MAX_VALUE, -308),
                () -> Numbers.sqrt(-1),
                () -> Numbers.ln(0),
                () -> Numbers.log10(-1),
                () -> Numbers.exp(1000),
                () -> Numbers.pow(0, -1),
                () -> Dates.dateAdd(Times.MAX_DATE, 1),
                () -> Dates.dateAdd(0L, Long.MIN_VALUE),
                () -> Dates.fromEpoch(1_800_000_000_000L),
                () -> Dates.fromEpoch(1e300),
                () -> Casts.toDecimal(1e300, 38, 0, new Decimal()),
                () -> Casts.toUtf8(Bytes.copyOf(new byte[] {-1}), new Utf8()),
                () -> new Ngrams().of(new ValueList(), 0));
        calls.forEach(call -> assertThatThrownBy(call::run).isInstanceOf(BadRecordException.class));
    }
}
