package dev.mapwright.runner.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Compiled jobs, one small zip each. What is in it gets run, so it is used only if nobody else can write there. It never
 * fails a run: an entry that is missing, damaged or cannot be stored is simply compiled again.
 */
public final class JobCache {
    static final int MAX_ENTRIES = 500;

    private static final String DRIVER_ENTRY = "driver";
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    private final Path folder;

    public JobCache(Path folder) {
        this.folder = folder;
    }

    public static JobCache ofUser() {
        Optional<Path> root = Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .map(Path::of)
                .filter(Path::isAbsolute);
        Path home = Path.of(Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        return new JobCache(
                root.orElse(home.resolve(".cache")).resolve("mapwright").resolve("jobs"));
    }

    Optional<CompiledJob> find(String key) {
        Path file = folder.resolve(key);
        SortedMap<String, byte[]> entries = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            if (!isPrivate()) {
                return Optional.empty();
            }
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        } catch (IOException | IllegalArgumentException _) {
            return Optional.empty();
        }
        // The last entry lists the others, whose names the zip's own checksums do not cover.
        List<String> names = Optional.ofNullable(entries.remove(DRIVER_ENTRY))
                .map(bytes -> new String(bytes, UTF_8).lines().toList())
                .orElse(List.of());
        return !names.isEmpty() && names.subList(1, names.size()).equals(List.copyOf(entries.keySet()))
                ? Optional.of(new CompiledJob(names.getFirst(), entries))
                : Optional.empty();
    }

    void store(String key, CompiledJob job) {
        try {
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
            if (isPrivate()) {
                write(key, job);
                evict();
            }
        } catch (IOException | UncheckedIOException _) {
            // The next run compiles again.
        }
    }

    private boolean isPrivate() throws IOException {
        PosixFileAttributes attributes = Files.readAttributes(folder, PosixFileAttributes.class);
        // Only its owner, or root, can write to a folder of these permissions; root must also look at whose it is.
        return attributes.permissions().equals(PRIVATE)
                && Files.isWritable(folder)
                && (!System.getProperty("user.name").equals("root")
                        || attributes.owner().getName().equals("root"));
    }

    private void write(String key, CompiledJob job) throws IOException {
        Path draft = Files.createTempFile(folder, "draft", "");
        try {
            try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                for (Map.Entry<String, byte[]> type : job.classes().entrySet()) {
                    zip.putNextEntry(new ZipEntry(type.getKey()));
                    zip.write(type.getValue());
                }
                zip.putNextEntry(new ZipEntry(DRIVER_ENTRY));
                zip.write((job.driverClass() + "\n"
                                + String.join("\n", job.classes().keySet()))
                        .getBytes(UTF_8));
            }
            Files.move(draft, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Removes the entries that were used longest ago. */
    private void evict() throws IOException {
        List<Path> files;
        try (Stream<Path> listing = Files.list(folder)) {
            files = listing.toList();
        }
        if (files.size() <= MAX_ENTRIES) {
            return;
        }
        Map<Path, FileTime> used = new HashMap<>();
        for (Path file : files) {
            used.put(file, Files.getLastModifiedTime(file));
        }
        for (Path file : files.stream()
                .sorted(Comparator.comparing(used::get))
                .limit(files.size() - MAX_ENTRIES * 3 / 4)
                .toList()) {
            Files.deleteIfExists(file);
        }
    }
}
