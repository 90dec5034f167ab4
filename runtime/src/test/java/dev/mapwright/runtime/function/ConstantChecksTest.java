package dev.mapwright.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.value.FieldType;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConstantChecksTest {
    @Test
    void acceptsWhatIsValid() {
        assertThat(List.of(
                        ConstantChecks.regex("(a)+"),
                        ConstantChecks.timePattern("yyyy"),
                        ConstantChecks.timeUnit("Days"),
                        ConstantChecks.jsonPath("a[1].b"),
                        ConstantChecks.replacement("(?<n>a)", "$1${n}"),
                        ConstantChecks.printf("%s %.1f", List.of(FieldType.Kind.LIST, FieldType.Kind.INT))))
                .allMatch(Optional::isEmpty);
        assertThat(ConstantChecks.groupCount("(a)(?:b)(?<c>c)")).isEqualTo(2);
    }

    @Test
    void explainsWhatIsNot() {
        assertThat(ConstantChecks.regex("(a").orElseThrow()).contains("Unclosed group");
        assertThat(ConstantChecks.timePattern("YYYY").orElseThrow()).contains("write `y`");
        assertThat(ConstantChecks.timeUnit("fortnight").orElseThrow()).contains("day, week, month");
        assertThat(ConstantChecks.jsonPath("a[0]").orElseThrow()).contains("count from 1");
        assertThat(ConstantChecks.replacement("(a)", "$2").orElseThrow()).contains("no group 2");
        assertThat(ConstantChecks.replacement("(a)", "${b}").orElseThrow()).contains("no group b");
        assertThat(ConstantChecks.replacement("(a)", "\\1").orElseThrow()).contains("write $1");
        assertThat(ConstantChecks.printf("%d", List.of(FieldType.Kind.DOUBLE)).orElseThrow())
                .contains("needs a whole number");
        assertThat(ConstantChecks.printf("%s", List.of()).orElseThrow()).contains("takes 1 value, not 0");
        assertThat(ConstantChecks.printf("100%", List.of()).orElseThrow()).contains("character 4");
    }
}
