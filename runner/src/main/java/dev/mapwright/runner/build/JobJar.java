package dev.mapwright.runner.build;

import static java.util.Objects.requireNonNull;

import dev.mapwright.codegen.project.RuntimeParts;
import dev.mapwright.runtime.driver.JobDriver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes a job's jar: its classes, those of the runtime that it uses, and in {@code lib}, where Hadoop looks for them,
 * the libraries that those need and the user's jars. The same spec always gives the same bytes.
 */
public final class JobJar {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private JobJar() {}

    public static void write(CheckedSpec spec, CompiledJob job, Path jar) throws IOException {
        RuntimeParts runtime = RuntimeParts.usedBy(spec.generate());
        SortedMap<String, byte[]> entries = new TreeMap<>();
        job.classes().forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes));
        addRuntime(runtime, entries);
        for (Path library : ClassPaths.libraries()) {
            String name = String.valueOf(library.getFileName());
            if (runtime.libraries().stream().anyMatch(needed -> needed.includes(name))) {
                entries.put("lib/" + name, Files.readAllBytes(library));
            }
        }
        for (int index = 0; index < spec.jars().size(); index++) {
            entries.put(
                    "lib/user-" + (index + 1) + ".jar",
                    Files.readAllBytes(spec.jars().get(index)));
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, job.driverClass());
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(whole)) {
            start(zip, JarFile.MANIFEST_NAME);
            manifest.write(zip);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                start(zip, entry.getKey());
                zip.write(entry.getValue());
            }
        }
        Files.createDirectories(requireNonNull(jar.toAbsolutePath().getParent()));
        Files.write(jar, whole.toByteArray());
    }

    private static void start(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        zip.setLevel(name.endsWith(".jar") ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        zip.putNextEntry(entry);
    }

    private static void addRuntime(RuntimeParts runtime, Map<String, byte[]> entries) throws IOException {
        Path location = ClassPaths.of(JobDriver.class);
        try (java.nio.file.FileSystem zip = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
            Path root = zip == null ? location : zip.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.toList()) {
                    String name = root.relativize(file).toString();
                    if (name.endsWith(".class")
                            && runtime.sources().containsKey(name.replaceFirst("(\\$.*)?\\.class$", ".java"))) {
                        entries.put(name, Files.readAllBytes(file));
                    }
                }
            }
        }
    }
}
