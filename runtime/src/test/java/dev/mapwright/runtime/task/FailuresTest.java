package dev.mapwright.runtime.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.hadoop.util.StringUtils;
import org.junit.jupiter.api.Test;

class FailuresTest {
    @Test
    void yarnsDiagnosticsKeepTheirCausesAndLoseTheirFrames() {
        String trace = StringUtils.stringifyException(new IOException("no jar", new IllegalStateException("no disk")));

        assertThat(Failures.withoutStackTraces("Diagnostics: " + trace + "Failing the application.\n")
                        .lines())
                .containsExactly(
                        "Diagnostics: java.io.IOException: no jar",
                        "Caused by: java.lang.IllegalStateException: no disk",
                        "Failing the application.");
    }
}
