package dev.mapwright.runner.testing;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runner.build.JobCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** Builds a jar of a user's own code. */
public final class UserJar {
    private UserJar() {}

    /** Compiles one class, given its full name and its source. */
    public static void write(Path jar, String className, String source) throws IOException {
        write(jar, Map.of(className.replace('.', '/') + ".java", source));
    }

    /** Compiles sources, given by their paths. */
    public static void write(Path jar, Map<String, String> sources) throws IOException {
        CompiledJob compiled = JobCompiler.compile(new JobSources("", "", new LinkedHashMap<>(sources)), List.of());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> type : compiled.classes().entrySet()) {
                out.putNextEntry(new JarEntry(type.getKey().replace('.', '/') + ".class"));
                out.write(type.getValue());
            }
        }
    }
}
