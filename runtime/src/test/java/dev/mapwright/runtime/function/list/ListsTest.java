package dev.mapwright.runtime.function.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.text.TextBuilder;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListsTest {
    private static List<Long> valuesOf(ValueList list) {
        return IntStream.range(0, list.size()).mapToObj(list::getLong).toList();
    }

    @Test
    void sortsAndDropsRepeatsAsStreamsDo() {
        Random random = new Random(1);
        ListSort sort = new ListSort();
        ListDistinct distinct = new ListDistinct();
        ValueList list = new ValueList();
        for (int round = 0; round < 1000; round++) {
            List<Long> values =
                    random.longs(random.nextInt(100), -300, 300).boxed().toList();
            list.clear(FieldType.LONG);
            values.forEach(list::addLong);
            assertThat(valuesOf(sort.of(list)))
                    .isEqualTo(values.stream().sorted().toList());
            assertThat(valuesOf(distinct.of(list)))
                    .isEqualTo(values.stream().distinct().toList());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|[\"a\",\"é\",\"c\"]", "2|[\"a é\",\"é c\"]", "3|[\"a é c\"]", "4|[]", "9223372036854775807|[]"})
    void ngramsJoinNeighbours(long count, String expected) {
        ValueList list = Casts.toList(Utf8.of("[\"a\",\"é\",null,\"c\"]"), FieldType.STRING, new ValueList());
        assertThat(new TextBuilder().appendList(new Ngrams().of(list, count)).text())
                .hasToString(expected);
    }
}
