package dev.mapwright.bench.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DigesterTest {
    @Test
    void orderCountsOnlyWhereItIsAskedFor() {
        assertThat(digest(false, "a\t1", "b\t2").agreesWith(digest(false, "b\t2", "a\t1")))
                .isTrue();
        assertThat(digest(true, "a\t1", "b\t2").agreesWith(digest(true, "b\t2", "a\t1")))
                .isFalse();
    }

    @Test
    void doublesAgreeWithinRounding() {
        assertThat(digest(false, "a\t0.30000000000000004").agreesWith(digest(false, "a\t3E-1")))
                .isTrue();
        assertThat(digest(false, "a\t0.3000001").agreesWith(digest(false, "a\t0.3")))
                .isFalse();
    }

    @Test
    void noticesValuesThatMovedOrVanished() {
        assertThat(digest(false, "a\t1", "b\t2").agreesWith(digest(false, "a\t2", "b\t1")))
                .isFalse();
        assertThat(digest(false, "ab\t1\tc").agreesWith(digest(false, "a\t1\tbc")))
                .isFalse();
        assertThat(digest(false, "a\t0").agreesWith(digest(false, "a\t"))).isFalse();
        assertThat(digest(false, "a\t0", "a\t0").agreesWith(digest(false, "b\t0", "b\t0")))
                .isFalse();
    }

    @Test
    void noticesOneSlightlyWrongDoubleAmongMany() {
        String[] rows =
                IntStream.range(0, 200_000).mapToObj(row -> row + "\t1.5").toArray(String[]::new);
        Digest right = digest(false, rows);
        rows[7] = "7\t1.501";
        assertThat(digest(false, rows).agreesWith(right)).isFalse();
    }

    private static Digest digest(boolean ordered, String... rows) {
        Digester digester = new Digester(ordered, Set.of(2));
        List.of(rows).forEach(row -> digester.add("", row));
        return digester.finish();
    }
}
