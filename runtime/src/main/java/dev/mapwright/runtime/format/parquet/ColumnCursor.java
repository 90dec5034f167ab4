package dev.mapwright.runtime.format.parquet;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.input.stored.StoredValue;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import java.io.IOException;
import java.util.Objects;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.jspecify.annotations.Nullable;

/** Moves through one leaf's entries, which it decodes a batch at a time. An entry is a value, a null or an empty list. */
final class ColumnCursor {
    static final int BATCH = 1024;

    private final int leafIndex;
    private final int maxDefinition;
    private final int[] listLevels;
    private final boolean holdsBytes;
    private final PageValues pageValues;
    private final PackedRuns definitionRuns = new PackedRuns();
    private final PackedRuns repetitionRuns = new PackedRuns();
    private final ByteBuilder page = new ByteBuilder();
    private final ByteBuilder levels = new ByteBuilder();
    private final ByteBuilder listBytes = new ByteBuilder();
    private final long[] values = new long[BATCH];
    private final int[] definitions = new int[BATCH];
    private final int[] repetitions = new int[BATCH];
    private final StoredValue current = new StoredValue();
    private @Nullable ChunkPages pages;
    private long leftInChunk;
    private int leftInPage;
    private int size;
    private int position;

    ColumnCursor(ParquetColumn.Leaf leaf) {
        leafIndex = leaf.column().firstLeaf();
        maxDefinition = leaf.column().definitionLevel();
        listLevels = leaf.listLevels().stream().mapToInt(Integer::intValue).toArray();
        pageValues = new PageValues(leaf.column().element());
        holdsBytes = pageValues.areBytes();
    }

    int leafIndex() {
        return leafIndex;
    }

    boolean isList() {
        return listLevels.length > 0;
    }

    void open(StoredFile file, ColumnMetaData chunk, int readAhead) {
        pages = new ChunkPages(file, chunk, readAhead);
        leftInChunk = chunk.getNum_values();
        leftInPage = 0;
        size = 0;
        position = 0;
    }

    /** How many entries are decoded and not yet passed; 0 only at the chunk's end. */
    int available() throws IOException {
        if (position == size && leftInChunk > 0) {
            decodeBatch();
        }
        return size - position;
    }

    /** Passes entries of a column that is not a list, each of which is a row. */
    void pass(int rows) {
        position += rows;
    }

    /** The value in an available row, counted from the first that is not passed; or else the list last read. */
    StoredValue valueAt(int row) {
        if (!isList()) {
            set(current, position + row, pageValues.source());
        }
        return current;
    }

    private void set(StoredValue holder, int entry, byte[] source) {
        long value = values[entry];
        if (definitions[entry] != maxDefinition) {
            holder.setNull();
        } else if (holdsBytes) {
            holder.setBytes(source, (int) (value >>> Integer.SIZE), (int) value);
        } else {
            holder.setNumber(value);
        }
    }

    /** Reads the next row of a list column. */
    void readList() throws IOException {
        listBytes.clear();
        if (available() == 0 || repetitions[position] != 0) {
            throw new IOException("its lists do not match its rows");
        }
        do {
            addToList(position++);
        } while (available() > 0 && repetitions[position] > 0);
    }

    private void addToList(int entry) {
        int repetition = repetitions[entry];
        int definition = definitions[entry];
        StoredValue holder = current;
        for (int depth = 0; depth < listLevels.length; depth++) {
            if (depth >= repetition) {
                if (definition < listLevels[depth] - 1) {
                    holder.setNull();
                    return;
                }
                holder.setEmptyList();
                if (definition < listLevels[depth]) {
                    return;
                }
            }
            holder = depth >= repetition - 1 ? holder.addElement() : holder.lastElement();
        }
        if (holdsBytes && definition == maxDefinition) {
            // A list can go on into the next page, which takes this one's place.
            int start = listBytes.length();
            listBytes.append(pageValues.source(), (int) (values[entry] >>> Integer.SIZE), (int) values[entry]);
            holder.setBytes(listBytes.array(), start, listBytes.length());
        } else {
            set(holder, entry, pageValues.source());
        }
    }

    private void decodeBatch() throws IOException {
        while (leftInPage <= 0) {
            nextPage();
        }
        position = 0;
        size = Math.min(BATCH, leftInPage);
        leftInPage -= size;
        leftInChunk -= size;
        if (isList()) {
            repetitionRuns.read(repetitions, size);
        }
        int present = size;
        if (maxDefinition > 0) {
            definitionRuns.read(definitions, size);
            for (int entry = 0; entry < size; entry++) {
                present -= (definitions[entry] - maxDefinition) >>> (Integer.SIZE - 1);
            }
        }
        pageValues.read(values, present);
        // Spreads the values out to their entries, from the last, until the rest are in place.
        for (int entry = size - 1; entry >= present && present > 0; entry--) {
            if (definitions[entry] == maxDefinition) {
                values[entry] = values[--present];
            }
        }
    }

    private void nextPage() throws IOException {
        PageHeader header = requireNonNull(pages).next(levels, page);
        switch (header.getType()) {
            case DICTIONARY_PAGE ->
                pageValues.setDictionary(
                        page, header.getDictionary_page_header().getNum_values());
            case DATA_PAGE -> {
                DataPageHeader data = header.getData_page_header();
                int start = startLevels(repetitionRuns, listLevels.length, data.getRepetition_level_encoding(), 0);
                start = startLevels(definitionRuns, maxDefinition, data.getDefinition_level_encoding(), start);
                leftInPage = data.getNum_values();
                pageValues.moveTo(data.getEncoding(), page, start, leftInPage);
            }
            case DATA_PAGE_V2 -> {
                DataPageHeaderV2 data = header.getData_page_header_v2();
                int middle = data.getRepetition_levels_byte_length();
                repetitionRuns.moveTo(levels.array(), 0, middle, BytesUtils.getWidthFromMaxInt(listLevels.length));
                definitionRuns.moveTo(
                        levels.array(), middle, levels.length(), BytesUtils.getWidthFromMaxInt(maxDefinition));
                leftInPage = data.getNum_values();
                pageValues.moveTo(data.getEncoding(), page, 0, leftInPage);
            }
            case INDEX_PAGE -> {}
        }
    }

    /** Starts on the levels of a version 1 page, which follow their length, and returns where they end. */
    private int startLevels(PackedRuns runs, int maxLevel, Encoding encoding, int start) throws IOException {
        if (maxLevel == 0) {
            return start;
        }
        if (encoding != Encoding.RLE) {
            throw new IOException("its levels have the obsolete encoding " + encoding);
        }
        int length = (int) EightBytes.get(page.array(), start);
        int first = Objects.checkFromIndexSize(start + Integer.BYTES, length, page.length());
        runs.moveTo(page.array(), first, first + length, BytesUtils.getWidthFromMaxInt(maxLevel));
        return first + length;
    }
}
