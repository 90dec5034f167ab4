package dev.mapwright.runtime.codec;

import dev.mapwright.runtime.config.JobException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Turns whatever a decompressor throws into a message that names the file. */
final class ArchiveStream extends BulkInputStream {
    interface Opener {
        InputStream open() throws IOException;
    }

    private final Codec codec;
    private final String fileName;
    private final InputStream stored;
    private final Opener opener;
    private @Nullable InputStream content;

    ArchiveStream(Codec codec, String fileName, InputStream stored, Opener opener) {
        this.codec = codec;
        this.fileName = fileName;
        this.stored = stored;
        this.opener = opener;
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
        try {
            if (content == null) {
                content = opener.open();
            }
            int count;
            do {
                count = content.read(target, offset, length);
            } while (count == 0);
            return count;
        } catch (IOException | RuntimeException fault) {
            throw codec.damaged(fileName, fault);
        } catch (NoClassDefFoundError missing) {
            throw new JobException(
                    fileName + " needs a library that is not on the class path: " + missing.getMessage(), missing);
        }
    }

    @Override
    public void close() throws IOException {
        (content == null ? stored : content).close();
    }
}
