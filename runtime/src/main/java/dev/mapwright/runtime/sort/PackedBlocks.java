package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;

/**
 * Sorted records as they travel. Each starts with a byte for how much of its key is the same as the one before it, which
 * is then left out.
 */
public final class PackedBlocks {
    private static final int MAX_SHARED = 0xFF;

    private PackedBlocks() {}

    /** Appends a record, given the key before it in the block. */
    public static void append(ByteBuilder packed, RecordView record, Bytes previousKey) {
        int most = Math.min(MAX_SHARED, Math.min(record.keyLength(), previousKey.length()));
        int shared = 0;
        for (int same = Long.BYTES; same == Long.BYTES && shared < most; shared += same) {
            same = EightBytes.firstMarked(EightBytes.get(record.array, record.keyStart + shared)
                    ^ EightBytes.get(previousKey.array(), previousKey.start() + shared));
        }
        shared = Math.min(shared, most);
        Records.putHeader(packed.append(shared), record.keyLength() - shared, record.end - record.keyEnd)
                .append(record.array, record.keyStart + shared, record.end);
    }

    /** Appends the whole records to a block. */
    public static void unpack(ByteBuilder packed, ByteBuilder block) {
        RecordView rest = new RecordView();
        byte[] array = packed.array();
        int previousKey = 0;
        for (int position = 0; position < packed.length(); position = rest.end) {
            int shared = array[position] & MAX_SHARED;
            rest.moveTo(array, position + 1);
            int key = Records.putHeader(block, shared + rest.keyLength(), rest.end - rest.keyEnd)
                    .length();
            block.append(block.array(), previousKey, previousKey + shared).append(array, rest.keyStart, rest.end);
            previousKey = key;
        }
    }
}
