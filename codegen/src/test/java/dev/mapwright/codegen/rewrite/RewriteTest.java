package dev.mapwright.codegen.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.codegen.plan.Plans;
import dev.mapwright.dsl.model.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each rewrite alone: the steps before and after it, and near misses that it must leave as they are. */
class RewriteTest {
    private static final String GROUP = "{group: {by: [a, b], aggregate: {n: count()}}}";

    private static List<Step> after(Rewrite rewrite, String... steps) {
        return Rewrite.applyAll(Plans.steps(List.of(steps).toString()), List.of(rewrite));
    }

    private static String words(Rewrite rewrite, String... steps) {
        return Plans.words(after(rewrite, steps));
    }

    @Test
    void anOrderThatALaterShuffleUndoesIsDropped() {
        Rewrite rewrite = new DropOverriddenOrder();

        assertThat(words(rewrite, "{sort: [b]}", "{filter: b > 0}", "{partition: {by: [a]}}", GROUP))
                .isEqualTo("filter group");
        assertThat(words(rewrite, "{sort: [b]}", "{limit: 3}", GROUP)).isEqualTo("sort group");
        assertThat(words(rewrite, "{partition: {to: b, count: 2}}", GROUP)).isEqualTo("partition group");
    }

    @Test
    void aDistinctOfRowsThatAreDistinctIsDropped() {
        Rewrite rewrite = new DropRepeatedDistinct();

        assertThat(words(rewrite, GROUP, "{filter: n > 1}", "{distinct: all}")).isEqualTo("group filter");
        assertThat(words(rewrite, GROUP, "{distinct: [a]}")).isEqualTo("group distinct");
        assertThat(words(rewrite, GROUP, "{distinct: [b, a]}")).isEqualTo("group distinct");
        assertThat(words(rewrite, GROUP, "{explode: {w: words(a)}}", "{distinct: [a, b]}"))
                .isEqualTo("group explode distinct");
    }

    @Test
    void aSortByAGroupsKeysBecomesItsOrder() {
        Rewrite rewrite = new SortWhileGrouping();

        assertThat(after(rewrite, GROUP, "{sort: [b]}"))
                .singleElement()
                .isInstanceOfSatisfying(Step.Group.class, group -> {
                    assertThat(group.keys()).hasToString("[b, a]");
                    assertThat(group.isInTotalOrder()).isTrue();
                });
        assertThat(words(rewrite, GROUP, "{sort: [a desc]}")).isEqualTo("group sort");
        assertThat(words(rewrite, GROUP, "{sort: [a, n]}")).isEqualTo("group sort");
    }

    @Test
    void windowsThatOneOrderServesAreMerged() {
        Rewrite rewrite = new MergeWindows();
        String total = "{window: {per: [a], set: {total: sum(b)}}}";
        String numbered = "{window: {per: [a], order: [b], set: {place: row_number()}}}";

        assertThat(words(rewrite, total, numbered)).isEqualTo("window");
        assertThat(words(rewrite, numbered, total)).isEqualTo("window");
        assertThat(words(rewrite, numbered, "{window: {per: [a], order: [b], set: {before: lag(c)}}}"))
                .isEqualTo("window");
        assertThat(words(rewrite, numbered, "{window: {per: [a], order: [c], set: {before: lag(c)}}}"))
                .isEqualTo("window window");
        assertThat(words(rewrite, total, "{window: {per: [b], set: {n: count()}}}"))
                .isEqualTo("window window");
    }
}
