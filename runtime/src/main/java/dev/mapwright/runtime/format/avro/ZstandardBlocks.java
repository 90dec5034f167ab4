package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.codec.zstd.Zstandard;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.apache.avro.file.Codec;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.jspecify.annotations.Nullable;

/**
 * Avro's zstandard codec. Under {@code hadoop jar}, Avro is Hadoop's own copy, whose class loader cannot see the zstd
 * library in the job's jar.
 */
final class ZstandardBlocks extends CodecFactory {
    @Override
    protected Codec createInstance() {
        return new Blocks();
    }

    private static final class Blocks extends Codec {
        @Override
        public String getName() {
            return DataFileConstants.ZSTANDARD_CODEC;
        }

        @Override
        public ByteBuffer compress(ByteBuffer block) throws IOException {
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (OutputStream out = Zstandard.compress(compressed)) {
                out.write(block.array(), block.arrayOffset() + block.position(), block.remaining());
            }
            return ByteBuffer.wrap(compressed.toByteArray());
        }

        @Override
        public ByteBuffer decompress(ByteBuffer block) throws IOException {
            try (InputStream in = Zstandard.decompress(new ByteArrayInputStream(
                    block.array(), block.arrayOffset() + block.position(), block.remaining()))) {
                return ByteBuffer.wrap(in.readAllBytes());
            }
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Blocks;
        }

        @Override
        public int hashCode() {
            return getName().hashCode();
        }
    }
}
