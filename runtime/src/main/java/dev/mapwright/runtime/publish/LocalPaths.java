package dev.mapwright.runtime.publish;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;

/** What Hadoop's file system interface does not tell about local paths: their links. */
public final class LocalPaths {
    private LocalPaths() {}

    /** Takes a qualified path, as all the methods here do. */
    public static boolean isLocal(Path path) {
        return "file".equals(path.toUri().getScheme());
    }

    public static java.nio.file.Path toNio(Path path) {
        return java.nio.file.Path.of(path.toUri().getPath());
    }

    static boolean isLink(Path path) {
        return isLocal(path) && Files.isSymbolicLink(toNio(path));
    }

    /** The path with the links of its existing part resolved. */
    static Path resolved(Path path) throws IOException {
        if (!isLocal(path)) {
            return path;
        }
        java.nio.file.Path whole = toNio(path);
        java.nio.file.Path existing = whole;
        while (existing.getParent() != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        return new Path(
                "file",
                null,
                existing.toRealPath().resolve(existing.relativize(whole)).toString());
    }
}
