package dev.mapwright.runtime.embedded;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** The raw local file system, with Java's own calls where Hadoop would run chmod or ls. */
final class ForklessFileSystem extends RawLocalFileSystem {
    private static final int MODE_BITS = 0777;

    /** Files get the user's umask. Only Hadoop's requests to make one private are carried out. */
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        if (permission.getGroupAction() == FsAction.NONE) {
            Files.setAttribute(pathToFile(path).toPath(), "unix:mode", permission.toShort() & MODE_BITS);
        }
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        File file = pathToFile(path);
        if (!file.exists()) {
            throw new FileNotFoundException("File " + path + " does not exist");
        }
        PosixFileAttributes attributes = Files.readAttributes(file.toPath(), PosixFileAttributes.class);
        FsPermission permission = FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions()));
        return new FileStatus(
                attributes.size(),
                attributes.isDirectory(),
                1,
                getDefaultBlockSize(path),
                attributes.lastModifiedTime().toMillis(),
                0,
                permission,
                null,
                null,
                makeQualified(path)) {
            // Looking up a name reads the user database, and is seldom needed.
            @Override
            public String getOwner() {
                return attributes.owner().getName();
            }

            @Override
            public String getGroup() {
                return attributes.group().getName();
            }
        };
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path file, boolean append, @Nullable FsPermission permission)
            throws IOException {
        return new NamedFileStream(file, super.createOutputStreamWithMode(file, append, permission));
    }

    /** Hadoop's own falls back to copying, which would show half an output. */
    @Override
    public boolean rename(Path from, Path to) throws IOException {
        java.nio.file.Path target = pathToFile(to).toPath();
        mkdirs(makeQualified(to).getParent());
        Files.move(pathToFile(from).toPath(), target, StandardCopyOption.ATOMIC_MOVE);
        return true;
    }
}
