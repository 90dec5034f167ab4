package dev.mapwright.runtime.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A claim on a file system without locks: a file that only one run can create. It names its owner, who keeps touching
 * it, so another run can tell when the owner has died: at once on the same host, else after two minutes.
 */
final class SharedClaim implements Claim {
    private static final Duration TOUCH_EVERY = Duration.ofSeconds(15);
    private static final Duration STALE_AFTER = Duration.ofMinutes(2);

    private final FileSystem fileSystem;
    private final Path lock;
    private final List<String> owner;
    private final Timer toucher = new Timer("mapwright-claim", true);

    private SharedClaim(FileSystem fileSystem, Path lock, List<String> owner) {
        this.fileSystem = fileSystem;
        this.lock = lock;
        this.owner = owner;
        toucher.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        try {
                            fileSystem.setTimes(lock, System.currentTimeMillis(), -1);
                        } catch (IOException missed) {
                            // The next touch comes long before the claim goes stale.
                        }
                    }
                },
                TOUCH_EVERY.toMillis(),
                TOUCH_EVERY.toMillis());
    }

    static Optional<Claim> take(FileSystem fileSystem, Path lock) throws IOException {
        if (!isAbandoned(fileSystem, lock)) {
            return create(fileSystem, lock);
        }
        // Of two runs that both saw it abandoned, the slower must not delete the lock that the faster has made.
        try (Claim turn = take(fileSystem, lock.suffix(".takeover")).orElse(null)) {
            if (turn == null) {
                return Optional.empty();
            }
            if (isAbandoned(fileSystem, lock)) {
                fileSystem.delete(lock, false);
            }
        }
        return create(fileSystem, lock);
    }

    private static Optional<Claim> create(FileSystem fileSystem, Path lock) throws IOException {
        List<String> owner = List.of(
                host(),
                Long.toString(ProcessHandle.current().pid()),
                UUID.randomUUID().toString());
        OutputStream out;
        try {
            out = fileSystem.create(lock, false);
        } catch (IOException failure) {
            if (failure instanceof org.apache.hadoop.fs.FileAlreadyExistsException || fileSystem.exists(lock)) {
                return Optional.empty();
            }
            throw failure;
        }
        try (out) {
            out.write(String.join("\n", owner).getBytes(UTF_8));
        } catch (IOException failure) {
            fileSystem.delete(lock, false);
            throw failure;
        }
        return Optional.of(new SharedClaim(fileSystem, lock, owner));
    }

    private static boolean isAbandoned(FileSystem fileSystem, Path lock) throws IOException {
        try {
            if (System.currentTimeMillis() - fileSystem.getFileStatus(lock).getModificationTime()
                    > STALE_AFTER.toMillis()) {
                return true;
            }
        } catch (FileNotFoundException free) {
            return false;
        }
        List<String> owner = ownerOf(fileSystem, lock);
        return owner.size() == 3
                && owner.get(0).equals(host())
                && owner.get(1).matches("\\d{1,18}")
                && ProcessHandle.of(Long.parseLong(owner.get(1))).isEmpty();
    }

    private static List<String> ownerOf(FileSystem fileSystem, Path lock) throws IOException {
        try (InputStream in = fileSystem.open(lock)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (FileNotFoundException free) {
            return List.of();
        }
    }

    private static String host() throws IOException {
        return InetAddress.getLocalHost().getHostName();
    }

    @Override
    public boolean isHeld() throws IOException {
        return ownerOf(fileSystem, lock).equals(owner);
    }

    @Override
    public void close() throws IOException {
        toucher.cancel();
        if (isHeld()) {
            fileSystem.delete(lock, false);
        }
    }
}
