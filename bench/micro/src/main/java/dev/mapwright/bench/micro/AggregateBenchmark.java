package dev.mapwright.bench.micro;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.aggregate.Count;
import dev.mapwright.runtime.aggregate.DoubleSum;
import dev.mapwright.runtime.aggregate.ExactSum;
import dev.mapwright.runtime.aggregate.Extreme;
import dev.mapwright.runtime.aggregate.FirstRow;
import dev.mapwright.runtime.aggregate.Variance;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time that each aggregate takes to add a row to one of a thousand groups, beside the JDK's usual ways. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(AggregateBenchmark.ROWS)
@Fork(1)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class AggregateBenchmark {
    static final int ROWS = 1 << 14;
    private static final int GROUPS = 1000;

    private final int[] groups = new SplittableRandom(1).ints(ROWS, 0, GROUPS).toArray();
    private final long[] values =
            new SplittableRandom(2).longs(ROWS, 0, 100_000).toArray();
    private final Decimal decimal = new Decimal();
    private final Utf8 text = Utf8.of("a value of a usual length");

    private final Count count = new Count();
    private final ExactSum longSum = new ExactSum();
    private final ExactSum decimalSum = new ExactSum(2);
    private final DoubleSum doubleSum = new DoubleSum();
    private final Variance variance = new Variance();
    private final Extreme max = Extreme.max();
    private final FirstRow first =
            new FirstRow(Schema.of(Column.of("key", FieldType.LONG), Column.of("value", FieldType.STRING)));

    private final LongSummaryStatistics[] longs = new LongSummaryStatistics[GROUPS];
    private final DoubleSummaryStatistics[] doubles = new DoubleSummaryStatistics[GROUPS];
    private final BigDecimal[] decimals = new BigDecimal[GROUPS];

    public AggregateBenchmark() {
        for (Aggregate aggregate : List.of(count, longSum, decimalSum, doubleSum, variance, max, first)) {
            aggregate.resize(GROUPS);
            for (int group = 0; group < GROUPS; group++) {
                aggregate.reset(group);
            }
        }
        Arrays.setAll(longs, _ -> new LongSummaryStatistics());
        Arrays.setAll(doubles, _ -> new DoubleSummaryStatistics());
        Arrays.fill(decimals, BigDecimal.ZERO);
    }

    @Benchmark
    public void count() {
        for (int row = 0; row < ROWS; row++) {
            count.add(groups[row]);
        }
    }

    @Benchmark
    public void sumOfLongs() {
        for (int row = 0; row < ROWS; row++) {
            longSum.add(groups[row], values[row]);
        }
    }

    @Benchmark
    public void sumOfDecimals() {
        for (int row = 0; row < ROWS; row++) {
            decimalSum.add(groups[row], decimal.set(values[row], 2));
        }
    }

    @Benchmark
    public void sumOfDoubles() {
        for (int row = 0; row < ROWS; row++) {
            doubleSum.add(groups[row], (double) values[row]);
        }
    }

    @Benchmark
    public void variance() {
        for (int row = 0; row < ROWS; row++) {
            variance.add(groups[row], (double) values[row]);
        }
    }

    @Benchmark
    public void max() {
        for (int row = 0; row < ROWS; row++) {
            max.add(groups[row], values[row]);
        }
    }

    @Benchmark
    public void minBy() {
        for (int row = 0; row < ROWS; row++) {
            first.row().putLong(values[row]).putString(text);
            first.add(groups[row]);
        }
    }

    @Benchmark
    public void javaLongStatistics() {
        for (int row = 0; row < ROWS; row++) {
            longs[groups[row]].accept(values[row]);
        }
    }

    @Benchmark
    public void javaDoubleStatistics() {
        for (int row = 0; row < ROWS; row++) {
            doubles[groups[row]].accept((double) values[row]);
        }
    }

    @Benchmark
    public void javaDecimalSum() {
        for (int row = 0; row < ROWS; row++) {
            decimals[groups[row]] = decimals[groups[row]].add(BigDecimal.valueOf(values[row], 2));
        }
    }
}
