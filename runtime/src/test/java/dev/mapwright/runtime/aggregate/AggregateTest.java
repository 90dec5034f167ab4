package dev.mapwright.runtime.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Decoder;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** An aggregate gives one result however its values are shared among mappers, and the right one at the extremes. */
class AggregateTest {
    /** Adds values to a few groups, moves some of those into others, and merges all into the current group. */
    private static <A extends Aggregate, V> A shared(
            Supplier<A> factory, List<V> values, Adder<A, V> adder, Random random) {
        int groups = 6;
        A mapper = factory.get();
        mapper.resize(groups);
        IntStream.range(0, groups).forEach(mapper::reset);
        for (V value : values) {
            adder.add(mapper, random.nextInt(groups), value);
            if (random.nextInt(5) == 0) {
                mapper.move(random.nextInt(2), 2 + random.nextInt(groups - 2));
            }
        }
        A reducer = factory.get();
        for (int group = 0; group < groups; group++) {
            ByteBuilder state = new ByteBuilder();
            mapper.write(group, state);
            reducer.merge(new Decoder().moveTo(state.array(), 0));
        }
        return reducer;
    }

    private interface Adder<A, V> {
        void add(A aggregate, int group, V value);
    }

    @Property(tries = 200, seed = "1")
    void aSumOverflowsOnlyIfItsFinalValueDoes(@ForAll List<Long> values, @ForAll long seed) {
        List<Long> balanced = Stream.concat(values.stream(), values.stream().map(value -> ~value))
                .toList();

        ExactSum sum = shared(ExactSum::new, balanced, ExactSum::add, new Random(seed));

        assertThat(sum.longSum()).isEqualTo(-values.size());
        assertThat(sum.hasResult()).isEqualTo(!values.isEmpty());
    }

    @Test
    void anAverageDividesTheExactSumOnce() {
        ExactSum sum = shared(ExactSum::new, List.of(Long.MAX_VALUE, Long.MAX_VALUE, 1L), ExactSum::add, new Random(1));

        assertThat(sum.average()).isEqualTo(6.148914691236517E+18);
        assertThatThrownBy(sum::longSum).hasMessageContaining("overflow: the sum 18446744073709551615");
    }

    @Property(tries = 50, seed = "2")
    void doublesSumWithoutLosingSmallValuesOrOverflowingOnTheWay(@ForAll long seed) {
        List<Double> values = List.of(1e308, 1e308, 1e16, 1.0, -1e16, 0.5, -1e308, -1e308);

        assertThat(shared(DoubleSum::new, values, DoubleSum::add, new Random(seed))
                        .sum())
                .isEqualTo(1.5);
    }

    @Property(tries = 50, seed = "3")
    void aVarianceSurvivesALargeMeanAndIsZeroForEqualValues(@ForAll long seed) {
        List<Double> close =
                DoubleStream.of(4, 7, 13, 16).map(value -> 1e15 + value).boxed().toList();

        assertThat(shared(Variance::new, close, Variance::add, new Random(seed)).ofSample())
                .isEqualTo(30.0);
        assertThat(shared(Variance::new, Collections.nCopies(50, 0.1), Variance::add, new Random(seed))
                        .ofPopulation())
                .isZero();
    }

    @Property(tries = 100, seed = "4")
    void extremesAreTheLeastAndTheGreatest(@ForAll List<Double> values, @ForAll long seed) {
        Extreme least = shared(Extreme::min, values, Extreme::add, new Random(seed));
        Extreme greatest = shared(Extreme::max, values, Extreme::add, new Random(seed));

        assertThat(least.hasResult() ? List.of(least.doubleValue(), greatest.doubleValue()) : List.of())
                .isEqualTo(values.isEmpty() ? List.of() : List.of(Collections.min(values), Collections.max(values)));
    }

    @Test
    void aPercentileOfDecimalsIsInterpolatedExactly() {
        Percentile median = new Percentile("0.5");
        median.start(6);
        median.add(Decimal.of("0.10"), 3);
        median.add(Decimal.of("0.20"), 2);
        median.add(Decimal.of("9.00"), 1);

        assertThat(median.result()).isEqualTo(0.15);
    }
}
