package dev.mapwright.runtime.input.file;

import dev.mapwright.runtime.config.JobException;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Local files, listed directly: Hadoop's listing starts a process for each file, and drops dangling links unseen. */
final class LocalFileTree extends FileTree {
    private final Map<Path, String> realPaths = new HashMap<>();
    private final long blockSize;

    LocalFileTree(FileSystem system) {
        super(system);
        blockSize = system.getDefaultBlockSize(system.getWorkingDirectory());
    }

    @Override
    Optional<FileStatus> find(Path path) throws IOException {
        java.nio.file.Path local = local(path);
        try {
            Files.readAttributes(local, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (AccessDeniedException denied) {
            throw denied;
        } catch (IOException missing) {
            return Optional.empty();
        }
        return Optional.of(status(path, local, null));
    }

    @Override
    List<FileStatus> children(Path folder, Predicate<String> isWanted) throws IOException {
        List<FileStatus> children = new ArrayList<>();
        try (DirectoryStream<java.nio.file.Path> listing =
                Files.newDirectoryStream(local(folder).toRealPath())) {
            for (java.nio.file.Path child : listing) {
                String name = child.getFileName().toString();
                if (isWanted.test(name)) {
                    children.add(status(child(folder, name), child, child.toString()));
                }
            }
        }
        return children;
    }

    @Override
    String identity(FileStatus file) {
        return realPaths.computeIfAbsent(file.getPath(), LocalFileTree::realPath);
    }

    private static String realPath(Path path) {
        try {
            return local(path).toRealPath().toString();
        } catch (IOException vanished) {
            return path.toString(); // Opening it will say so.
        }
    }

    private FileStatus status(Path path, java.nio.file.Path local, @Nullable String pathInRealFolder)
            throws IOException {
        BasicFileAttributes attributes =
                Files.readAttributes(local, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isSymbolicLink()) {
            if (!Files.exists(local)) {
                throw new JobException(InputFiles.describe(path) + " is a link to " + Files.readSymbolicLink(local)
                        + ", which does not exist or leads round in a loop");
            }
            attributes = Files.readAttributes(local, BasicFileAttributes.class);
        } else if (pathInRealFolder != null) {
            realPaths.put(path, pathInRealFolder);
        }
        if (attributes.isOther()) {
            throw new JobException(InputFiles.describe(path) + " is a pipe or a device; save its data in a file first");
        }
        if (!Files.isReadable(local)) {
            throw InputFiles.unreadable(path, new AccessDeniedException(local.toString()));
        }
        return new FileStatus(
                attributes.size(),
                attributes.isDirectory(),
                1,
                blockSize,
                attributes.lastModifiedTime().toMillis(),
                path);
    }

    private static java.nio.file.Path local(Path path) throws JobException {
        try {
            return new File(path.toUri().getPath()).toPath();
        } catch (InvalidPathException fault) {
            throw new JobException(
                    InputFiles.describe(path) + " is not a valid file name: " + fault.getReason(), fault);
        }
    }
}
