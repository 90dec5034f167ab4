package dev.mapwright.runtime.input.file;

import dev.mapwright.runtime.config.JobException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;

/** Looks up and lists the files of one file system. */
class FileTree {
    private final FileSystem system;

    FileTree(FileSystem system) {
        this.system = system;
    }

    static FileTree of(Path path, Configuration configuration) throws IOException {
        FileSystem system = path.getFileSystem(configuration);
        return "file".equals(system.getUri().getScheme()) ? new LocalFileTree(system) : new FileTree(system);
    }

    static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".");
    }

    /** Unlike {@code new Path(folder, name)}, this takes a name with a colon. */
    static Path child(Path folder, String name) {
        return new Path(folder, new Path(null, null, name));
    }

    Optional<FileStatus> find(Path path) throws IOException {
        try {
            FileStatus status = system.getFileStatus(path);
            return Optional.of(
                    status.isFile()
                            ? new LocatedFileStatus(status, system.getFileBlockLocations(status, 0, status.getLen()))
                            : status);
        } catch (FileNotFoundException missing) {
            return Optional.empty();
        }
    }

    List<FileStatus> children(Path folder, Predicate<String> isWanted) throws IOException {
        List<FileStatus> children = new ArrayList<>();
        for (RemoteIterator<LocatedFileStatus> listing = system.listLocatedStatus(folder); listing.hasNext(); ) {
            FileStatus child = listing.next();
            if (isWanted.test(child.getPath().getName())) {
                children.add(child);
            }
        }
        return children;
    }

    /** A text that is the same for every path that leads to one file. */
    String identity(FileStatus file) {
        return file.getPath().toString();
    }

    /** Adds a file, or the visible files in and under a folder. */
    final void collect(FileStatus entry, Map<String, FileStatus> filesByIdentity) throws JobException {
        collect(entry, new HashSet<>(), filesByIdentity);
    }

    private void collect(FileStatus entry, Set<String> foldersAbove, Map<String, FileStatus> filesByIdentity)
            throws JobException {
        String identity = identity(entry);
        if (!entry.isDirectory()) {
            filesByIdentity.merge(identity, entry, (one, other) -> one.compareTo(other) <= 0 ? one : other);
            return;
        }
        if (!foldersAbove.add(identity)) {
            throw new JobException(InputFiles.describe(entry.getPath())
                    + " is a link back to a folder that holds it; remove the link, or name the files with a glob");
        }
        try {
            for (FileStatus child : children(entry.getPath(), name -> !isHidden(name))) {
                collect(child, foldersAbove, filesByIdentity);
            }
        } catch (IOException fault) {
            throw InputFiles.unreadable(entry.getPath(), fault);
        }
        foldersAbove.remove(identity);
    }
}
