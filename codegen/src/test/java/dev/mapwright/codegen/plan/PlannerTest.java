package dev.mapwright.codegen.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlannerTest {
    @Test
    void onlyFieldsThatAreNeededLaterAreParsedShuffledAndKept() {
        assertThat(Plans.jobs("""
                input: INPUT
                map: [{set: {unused: c + 1}}]
                reduce:
                  - window: {per: [a], set: {total: sum(b)}}
                  - filter: b > 0
                  - group: {by: [total], aggregate: {n: count()}}
                output: {path: out}
                """))
                .containsExactly(
                        "job-window: files[a, b] > window[a][b] > kept[total]",
                        "job-group: job-window > group[total][] > out");
    }

    @Test
    void aStageThatIsReadOnceRunsInItsReadersTasks() {
        assertThat(Plans.jobs("""
                stages:
                  clean: {input: INPUT, map: [{filter: b > 0}]}
                  totals: {input: {stage: clean}, reduce: [{group: {by: [a], aggregate: {n: sum(c)}}}]}
                input: {stage: totals}
                map: [{filter: n > 1}]
                output: {path: out}
                """)).containsExactly("totals: files[a, b, c] > group[a][] > out");
    }

    @Test
    void aStageThatIsReadTwiceIsComputedOnce() {
        assertThat(Plans.jobs("""
                stages:
                  clean: {input: INPUT, map: [{filter: c > 0}, {drop: [c]}]}
                input: {stage: clean}
                reduce: [{join: {with: clean, on: [a], prefix: other_}}]
                output: {path: out}
                """))
                .containsExactly("clean: files[a, b, c] > kept[a, b]", "job: clean + clean > join[a][b] > out");
    }

    @Test
    void aStageOfPlainFilesIsReadAgainRatherThanCopied() {
        assertThat(Plans.jobs("""
                stages:
                  rows: {input: INPUT}
                input: {stage: rows}
                reduce: [{join: {with: rows, on: {b: c}, type: semi}}]
                output: {path: out, fields: [a]}
                """)).containsExactly("job: files[a, b] + files[c] > join[b][a] > out");
    }

    @Test
    void aStageWhoseRowsGoNowhereDoesNotRun() {
        assertThat(Plans.jobs("stages:\n  idle: {input: INPUT}\ninput: {path: other}\noutput: {path: out}\n"))
                .containsExactly("job: files[line] > out");
    }

    @Test
    void whatEveryRoundReadsIsComputedBeforeTheFirst() {
        assertThat(Plans.jobs("""
                stages:
                  steps: {input: INPUT, map: [{select: [a, c]}]}
                  first: {input: INPUT, map: [{select: [a, b]}]}
                  walk:
                    repeat: {from: first, max: 5, until: max(b) > 9}
                    input: {stage: previous}
                    map: [{join: {with: steps, on: [a]}}, {select: [a, {b: b + c}]}]
                    output: {path: out}
                """))
                .containsExactly(
                        "steps: files[a, c] > kept[a, c]",
                        "walk-start: files[a, b] > kept[a, b]",
                        "walk: walk > kept[a, b]",
                        "walk-until: walk > until[][]",
                        "walk-output: walk > out");
    }
}
