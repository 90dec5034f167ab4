package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.publish.Claim;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;

/** A run's private working folder. Making one also removes those of this user's runs that have died. */
final class ScratchFolder implements Closeable {
    private static final String PREFIX = "mapwright-run-";
    private static final String LOCK_SUFFIX = ".lock";

    private final FileSystem fileSystem;
    private final Path folder;
    private final Claim claim;

    ScratchFolder(Configuration configuration) throws IOException {
        Path parent;
        if (Resources.isEmbedded(configuration)) {
            fileSystem = FileSystem.getLocal(configuration);
            parent = new Path(new File(System.getProperty("java.io.tmpdir")).toURI());
        } else {
            fileSystem = FileSystem.get(configuration);
            parent = new Path(fileSystem.getHomeDirectory(), ".mapwright");
        }
        String prefix = PREFIX
                + Integer.toHexString(
                        UserGroupInformation.getCurrentUser().getUserName().hashCode()) + "-";
        folder = new Path(parent, prefix + UUID.randomUUID());
        try {
            fileSystem.mkdirs(parent);
            removeDead(parent, prefix);
            claim = Claim.take(fileSystem, folder.suffix(LOCK_SUFFIX))
                    .orElseThrow(() -> new IOException("it is in use"));
            FileSystem.mkdirs(fileSystem, folder, new FsPermission("700"));
        } catch (IOException failure) {
            throw new JobException(
                    "cannot make a working folder in " + InputFiles.describe(parent) + ": " + failure, failure);
        }
    }

    private void removeDead(Path parent, String prefix) throws IOException {
        // A folder can outlive its lock, when a task that was being stopped makes it again.
        for (FileStatus entry :
                fileSystem.listStatus(parent, path -> path.getName().startsWith(prefix))) {
            Path run = new Path(parent, entry.getPath().getName().replace(LOCK_SUFFIX, ""));
            // A lock that was only just made may not have been taken yet.
            boolean isSettled = System.currentTimeMillis() - entry.getModificationTime() > 200;
            try (Claim dead =
                    isSettled ? Claim.take(fileSystem, run.suffix(LOCK_SUFFIX)).orElse(null) : null) {
                if (dead != null) {
                    fileSystem.delete(run, true);
                }
            } catch (IOException notOurs) {
                // Another user's file of such a name is no reason to stop.
            }
        }
    }

    Path path() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        try (claim) {
            fileSystem.delete(folder, true);
        }
    }
}
