package dev.mapwright.runtime.publish;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** Local files under the scheme {@code failing}, on which a chosen call fails, or every call from that one on. */
public final class FailingFileSystem extends FilterFileSystem {
    private static final URI ROOT = URI.create("failing:///");

    private int callsLeft = Integer.MAX_VALUE;
    private boolean staysDown;

    public FailingFileSystem() {
        super(new RawLocalFileSystem() {
            @Override
            public URI getUri() {
                return ROOT;
            }

            @Override
            public void setPermission(Path path, FsPermission permission) {}
        });
    }

    /** A file system that stays down is what a killed process leaves: nothing is tidied. */
    void failAt(int call, boolean forGood) {
        callsLeft = call;
        staysDown = forGood;
    }

    /** Works again, and says whether the chosen call was reached. */
    boolean recover() {
        boolean failed = callsLeft < 0;
        callsLeft = Integer.MAX_VALUE;
        return failed;
    }

    private void call(Path path) throws IOException {
        if (--callsLeft == -1 || (callsLeft < 0 && staysDown)) {
            throw new IOException("Input/output error at " + path);
        }
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        call(path);
        return super.getFileStatus(path);
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        call(path);
        return super.listStatus(path);
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        call(path);
        return super.open(path, bufferSize);
    }

    @Override
    public FSDataOutputStream create(
            Path path,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress)
            throws IOException {
        call(path);
        return super.create(path, permission, overwrite, bufferSize, replication, blockSize, progress);
    }

    @Override
    public boolean mkdirs(Path path) throws IOException {
        call(path);
        return super.mkdirs(path);
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        call(from);
        return super.rename(from, to);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        call(path);
        return super.delete(path, recursive);
    }
}
