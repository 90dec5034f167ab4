package dev.mapwright.runtime.publish;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** One run's exclusive hold on a lock file. A run that dies loses it. */
public interface Claim extends Closeable {
    /** False if this run was silent for so long that another took it for dead. */
    default boolean isHeld() throws IOException {
        return true;
    }

    /** Takes the lock, or returns nothing if a living run has it. The lock's folder must exist. */
    static Optional<Claim> take(FileSystem fileSystem, Path lock) throws IOException {
        return LocalPaths.isLocal(lock) ? LocalClaim.take(LocalPaths.toNio(lock)) : SharedClaim.take(fileSystem, lock);
    }
}
