package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.stored.Expander;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.value.ByteBuilder;
import java.io.IOException;
import java.util.Objects;
import java.util.zip.CRC32;
import net.jpountz.lz4.LZ4Factory;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** The pages of one column in one row group, decompressed. */
final class ChunkPages {
    private final StoredFile window;
    private final CompressionCodec codec;
    private final Expander expander;

    ChunkPages(StoredFile file, ColumnMetaData chunk, int readAhead) {
        window = file.windowAt(start(chunk), (int) Math.max(0, Math.min(readAhead, chunk.getTotal_compressed_size())));
        codec = chunk.getCodec();
        expander = new Expander(file);
    }

    static long start(ColumnMetaData chunk) {
        long dictionary = chunk.getDictionary_page_offset();
        return dictionary > 0 && dictionary < chunk.getData_page_offset() ? dictionary : chunk.getData_page_offset();
    }

    /**
     * Reads the next page into {@code content}. A version 2 page keeps its levels apart and uncompressed, and those go
     * into {@code levels}.
     */
    PageHeader next(ByteBuilder levels, ByteBuilder content) throws IOException {
        PageHeader header = Util.readPageHeader(window.asStream());
        int length = header.getCompressed_page_size();
        int start = window.take(length);
        byte[] array = window.array();
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(array, start, length);
            if ((int) checksum.getValue() != header.getCrc()) {
                throw window.damaged("the page at byte " + (window.offset() - length) + " fails its checksum");
            }
        }
        DataPageHeaderV2 second = header.getData_page_header_v2();
        int apart = second == null
                ? 0
                : second.getRepetition_levels_byte_length() + second.getDefinition_levels_byte_length();
        levels.clear().appendUnpadded(array, start, start + Objects.checkIndex(apart, length + 1));
        boolean isCompressed = length > apart && (second == null || second.isIs_compressed());
        int size = header.getUncompressed_page_size() - apart;
        expand(isCompressed ? codec : CompressionCodec.UNCOMPRESSED, start + apart, length - apart, size, content);
        if (content.length() != size) {
            throw window.damaged("the page at byte " + (window.offset() - length) + " is not as long as it says");
        }
        return header;
    }

    private void expand(CompressionCodec compression, int start, int length, int size, ByteBuilder content)
            throws IOException {
        byte[] array = window.array();
        switch (compression) {
            case UNCOMPRESSED -> content.clear().appendUnpadded(array, start, start + length);
            case SNAPPY -> expander.expandSnappy(array, start, length, content);
            case GZIP -> expander.expand(Codec.GZIP, array, start, length, content);
            case ZSTD -> expander.expand(Codec.ZSTD, array, start, length, content);
            case LZ4_RAW -> expandRawLz4(start, length, size, content);
            case LZ4 -> {
                // Writers disagree on whether this older name means Hadoop's framing.
                try {
                    expander.expand(Codec.LZ4, array, start, length, content);
                } catch (JobException unframed) {
                    expandRawLz4(start, length, size, content);
                }
            }
            case LZO, BROTLI -> throw new IllegalStateException("refused when the file was opened");
        }
    }

    private void expandRawLz4(int start, int length, int size, ByteBuilder content) {
        // No block grows more than 255 times, which keeps a damaged size from taking the heap.
        byte[] target = content.clear().reserve((int) Objects.checkIndex(size, 256L * length));
        content.setLength(LZ4Factory.fastestInstance()
                .safeDecompressor()
                .decompress(window.array(), start, length, target, 0, size));
    }
}
