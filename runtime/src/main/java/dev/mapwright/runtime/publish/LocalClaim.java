package dev.mapwright.runtime.publish;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A claim by the operating system's file lock, which ends with the process. */
final class LocalClaim implements Claim {
    /** Closing any channel of a file drops the process's lock on it, so a JVM must not open one that it holds. */
    private static final Set<java.nio.file.Path> HELD = ConcurrentHashMap.newKeySet();

    private final java.nio.file.Path lock;
    private final FileChannel channel;

    private LocalClaim(java.nio.file.Path lock, FileChannel channel) {
        this.lock = lock;
        this.channel = channel;
    }

    static Optional<Claim> take(java.nio.file.Path lock) throws IOException {
        if (!HELD.add(lock)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean isTaken = false;
        try {
            channel = FileChannel.open(
                    lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            // An owner marks the file after deleting it, so one that was opened just before is seen to be spent.
            isTaken = channel.tryLock() != null && channel.size() == 0;
            return isTaken ? Optional.of(new LocalClaim(lock, channel)) : Optional.empty();
        } finally {
            if (!isTaken) {
                HELD.remove(lock);
                if (channel != null) {
                    channel.close();
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(lock);
            channel.write(ByteBuffer.allocate(1));
        } finally {
            HELD.remove(lock);
        }
    }
}
