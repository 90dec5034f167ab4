package dev.mapwright.runtime.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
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
    private final Timer toucher = new Timer("mapwright-claim", true);

    private SharedClaim(FileSystem fileSystem, Path lock) {
        this.fileSystem = fileSystem;
        this.lock = lock;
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
        if (fileSystem.exists(lock)) {
            if (isAlive(fileSystem, lock)) {
                return Optional.empty();
            }
            fileSystem.delete(lock, false);
        }
        try (OutputStream out = fileSystem.create(lock, false)) {
            out.write((host() + "\n" + ProcessHandle.current().pid()).getBytes(UTF_8));
        } catch (IOException failure) {
            if (fileSystem.exists(lock)) {
                return Optional.empty();
            }
            throw failure;
        }
        return Optional.of(new SharedClaim(fileSystem, lock));
    }

    private static boolean isAlive(FileSystem fileSystem, Path lock) throws IOException {
        List<String> owner;
        try (InputStream in = fileSystem.open(lock)) {
            owner = new String(in.readAllBytes(), UTF_8).lines().toList();
        }
        boolean isGone = owner.size() == 2
                && owner.get(0).equals(host())
                && ProcessHandle.of(Long.parseLong(owner.get(1))).isEmpty();
        return !isGone
                && System.currentTimeMillis() - fileSystem.getFileStatus(lock).getModificationTime()
                        < STALE_AFTER.toMillis();
    }

    private static String host() throws IOException {
        return InetAddress.getLocalHost().getHostName();
    }

    @Override
    public void close() throws IOException {
        toucher.cancel();
        fileSystem.delete(lock, false);
    }
}
