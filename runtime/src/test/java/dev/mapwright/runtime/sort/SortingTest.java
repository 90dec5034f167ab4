package dev.mapwright.runtime.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Sorting and merging give the JDK's order, for keys that are awkward for a radix sort and for a merge of blocks. */
class SortingTest {
    private static List<Bytes> keys(Random random) {
        String prefix = "shared/".repeat(random.nextInt(3) * random.nextInt(60));
        int distinct = 1 + random.nextInt(random.nextBoolean() ? 20 : 20_000);
        RowEncoder encoder = new RowEncoder(Schema.of(Column.of("key", FieldType.STRING)));
        return Stream.generate(() -> switch (random.nextInt(4)) {
                    case 0 -> "hot";
                    case 1 -> "a".repeat(random.nextInt(40));
                    default -> prefix + random.nextInt(distinct);
                })
                .limit(random.nextInt(12_000))
                .map(key -> Bytes.copyOf(
                        encoder.begin().putString(Utf8.of(key)).record().toArray()))
                .toList();
    }

    private static Bytes keyOf(RecordView record) {
        return Bytes.copyOf(Arrays.copyOfRange(record.array(), record.keyStart(), record.keyEnd()));
    }

    @Property(tries = 30, seed = "1")
    void aLocalSorterSortsInMemoryAndOnDisk(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Bytes> keys = keys(random);
        List<Bytes> sorted = new ArrayList<>();
        try (LocalSorter sorter = new LocalSorter(random.nextBoolean() ? 1 << 30 : 20_000)) {
            for (Bytes key : keys) {
                sorter.add(key.length(), 0).append(key);
            }
            for (RecordView record = sorter.next(); record != null; record = sorter.next()) {
                sorted.add(keyOf(record));
            }
        }
        assertThat(sorted).isEqualTo(keys.stream().sorted().toList());
    }

    @Property(tries = 30, seed = "2")
    void blocksOfManyRunsMergeInOrderHoweverLittleMemoryThereIs(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Bytes> keys = keys(random);
        List<List<Bytes>> blocks = new ArrayList<>();
        for (int start = 0; start < keys.size(); start += 200) {
            List<Bytes> run = keys.subList(start, Math.min(keys.size(), start + 200)).stream()
                    .sorted()
                    .toList();
            for (int from = 0; from < run.size(); from += 30) {
                blocks.add(run.subList(from, Math.min(run.size(), from + 30)));
            }
        }
        // Hadoop orders blocks by their first keys, and equal ones in any way.
        Collections.shuffle(blocks, random);
        Iterator<List<Bytes>> arriving = blocks.stream()
                .sorted(Comparator.comparing(block -> block.get(0)))
                .iterator();
        List<Bytes> merged = new ArrayList<>();
        try (BlockMerger merger = new BlockMerger(
                block -> {
                    if (arriving.hasNext()) {
                        arriving.next().forEach(key -> Records.put(block, key));
                    }
                    return block.length() > 0;
                },
                random.nextInt(3) * 5000L)) {
            for (RecordView record = merger.next(); record != null; record = merger.next()) {
                merged.add(keyOf(record));
            }
        }
        assertThat(merged).isEqualTo(keys.stream().sorted().toList());
    }

    @Property(tries = 20, seed = "3")
    void aTableNumbersKeysInTheOrderOfTheirArrival(@ForAll long seed) {
        Map<Bytes, Integer> expected = new HashMap<>();
        KeyTable table = new KeyTable();
        for (Bytes key : keys(new Random(seed))) {
            assertThat(table.find(key)).isEqualTo(expected.getOrDefault(key, KeyTable.ABSENT));
            expected.putIfAbsent(key, expected.size());
            assertThat(table.add(key)).isEqualTo(expected.get(key));
        }
    }

    @Property(tries = 20, seed = "4")
    void aBatchInAnyNumberOfPartsIsNumberedAsItsKeysAreOneByOne(@ForAll long seed) {
        Random random = new Random(seed);
        KeyBatch batch = new KeyBatch(1 << random.nextInt(4), 1 + random.nextInt(300));
        KeyTable single = new KeyTable();
        KeyTable batched = new KeyTable();
        Bytes[] waiting = new Bytes[batch.capacity()];
        int[] numbers = new int[batch.capacity()];
        for (Bytes key : keys(random)) {
            waiting[batch.add(key)] = key;
            int part = batch.fullPart();
            if (part != KeyBatch.NO_PART) {
                batched.addAll(batch, part, numbers);
                for (int index = 0; index < batch.size(part); index++) {
                    Bytes added = waiting[batch.start(part) + index];
                    assertThat(batch.key(part, batch.start(part) + index)).isEqualTo(added);
                    assertThat(numbers[index]).isEqualTo(single.add(added)).isEqualTo(batched.find(added));
                }
                batch.clear(part);
            }
        }
    }
}
