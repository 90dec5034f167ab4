package dev.mapwright.runner.submit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void theRateAndTheTimeLeftFollowFromWhatIsDone() {
        assertThat(Progress.describe(0.25, 4_000_000_000L, Duration.ofSeconds(25)))
                .isEqualTo("25%, 40 MB/s, 1:15 left");
        assertThat(Progress.describe(0, 4_000_000_000L, Duration.ofSeconds(25))).isEqualTo("0%");
    }
}
