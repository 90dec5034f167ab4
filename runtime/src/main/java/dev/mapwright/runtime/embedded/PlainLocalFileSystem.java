package dev.mapwright.runtime.embedded;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * The local file system without checksum files and without a process forked for each file. Hadoop casts to
 * LocalFileSystem, so it must be one, but every call goes straight to the raw file system.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
    public PlainLocalFileSystem() {
        super(new ForklessFileSystem());
    }

    @Override
    public FSDataInputStream open(Path file, int bufferSize) throws IOException {
        return fs.open(file, bufferSize);
    }

    @Override
    public FSDataOutputStream create(
            Path file,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress)
            throws IOException {
        return fs.create(file, permission, overwrite, bufferSize, replication, blockSize, progress);
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        fs.setPermission(path, permission);
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        return fs.rename(from, to);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        return fs.delete(path, recursive);
    }

    @Override
    public FileStatus[] listStatus(Path folder) throws IOException {
        return fs.listStatus(folder);
    }

    /** Hadoop's own would move the user's file away. */
    @Override
    public boolean reportChecksumFailure(
            Path file, FSDataInputStream in, long position, FSDataInputStream sums, long sumsPosition) {
        return false;
    }
}
