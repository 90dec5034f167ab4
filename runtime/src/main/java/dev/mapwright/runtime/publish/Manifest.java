package dev.mapwright.runtime.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The {@code _SUCCESS} file, which lists an output's files, so that a later run knows what it may replace. */
final class Manifest {
    static final String NAME = "_SUCCESS";

    private Manifest() {}

    /** Lists a finished folder in its manifest, and returns the files' relative paths. */
    static List<String> write(FileSystem fileSystem, Path folder) throws IOException {
        List<String> files = new ArrayList<>();
        walk(fileSystem, folder, "", files);
        Collections.sort(files);
        try (OutputStream out = fileSystem.create(new Path(folder, NAME))) {
            out.write(files.stream().map(file -> file + "\n").collect(joining()).getBytes(UTF_8));
        }
        return files;
    }

    /** Something in a folder that no job wrote, if there is any. */
    static Optional<String> firstForeign(FileSystem fileSystem, Path folder) throws IOException {
        Set<String> listed = new HashSet<>(Set.of(NAME));
        if (fileSystem.exists(new Path(folder, NAME))) {
            try (InputStream in = fileSystem.open(new Path(folder, NAME))) {
                new String(in.readAllBytes(), UTF_8).lines().forEach(listed::add);
            }
        }
        List<String> files = new ArrayList<>();
        walk(fileSystem, folder, "", files);
        return files.stream()
                .filter(file -> !listed.contains(file) && !isPartFile(file))
                .sorted()
                .findFirst();
    }

    /** Whether Hadoop itself could have written it: a part file, a MapFile's two files, or a checksum. */
    private static boolean isPartFile(String file) {
        String name = file.substring(file.lastIndexOf('/') + 1);
        return (name.startsWith(".") && name.endsWith(".crc")) || file.matches("part-[^/]*(/data|/index)?");
    }

    /** A link is listed with a mark that no file's name has, and is not followed. */
    private static void walk(FileSystem fileSystem, Path folder, String prefix, List<String> files) throws IOException {
        for (FileStatus entry : fileSystem.listStatus(folder)) {
            String name = prefix + entry.getPath().getName();
            if (LocalPaths.isLink(entry.getPath())) {
                files.add(name + "/ (a link)");
            } else if (entry.isDirectory()) {
                walk(fileSystem, entry.getPath(), name + "/", files);
            } else {
                files.add(name);
            }
        }
    }
}
