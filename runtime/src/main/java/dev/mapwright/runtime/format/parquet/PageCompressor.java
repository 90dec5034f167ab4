package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import net.jpountz.lz4.LZ4Factory;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/** Compresses pages with the libraries that the other formats use. */
final class PageCompressor implements BytesInputCompressor {
    private final Codec codec;
    private final CompressionCodecName name;
    private final DataOutputBuffer page = new DataOutputBuffer();

    PageCompressor(Codec codec) throws JobException {
        this.codec = codec;
        name = switch (codec) {
            case GZIP -> CompressionCodecName.GZIP;
            case SNAPPY -> CompressionCodecName.SNAPPY;
            case LZ4 -> CompressionCodecName.LZ4_RAW;
            case ZSTD -> CompressionCodecName.ZSTD;
            case BZIP2, DEFLATE ->
                throw new JobException("Parquet has no " + codec.name().toLowerCase(Locale.ROOT)
                        + " codec; use compression: snappy, zstd, gzip or lz4");
        };
    }

    @Override
    public BytesInput compress(BytesInput content) throws IOException {
        content.writeAllTo(page.reset());
        if (codec == Codec.SNAPPY) {
            byte[] block = new byte[Snappy.maxCompressedLength(page.getLength())];
            return BytesInput.from(block, 0, Snappy.compress(page.getData(), 0, page.getLength(), block, 0));
        }
        if (codec == Codec.LZ4) {
            return BytesInput.from(
                    LZ4Factory.fastestInstance().fastCompressor().compress(page.getData(), 0, page.getLength()));
        }
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (OutputStream out = codec.compress(archive)) {
            page.writeTo(out);
        }
        return BytesInput.from(archive.toByteArray());
    }

    @Override
    public CompressionCodecName getCodecName() {
        return name;
    }

    @Override
    public void release() {}
}
