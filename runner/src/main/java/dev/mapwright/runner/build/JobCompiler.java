package dev.mapwright.runner.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.runtime.driver.JobDriver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.hadoop.classification.InterfaceAudience;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** Compiles generated sources in memory, for the Java 17 that clusters run. */
public final class JobCompiler {
    private JobCompiler() {}

    /** Throws IllegalStateException with the compiler's messages if it fails, which is a fault of the generator's. */
    public static CompiledJob compile(JobSources sources, List<Path> userJars, String... moreOptions) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UncheckedIOException(
                    new IOException("this Java has no compiler; Mapwright needs a JDK, not a JRE"));
        }
        // The compiler indexes every jar that it is given, so it gets only those that generated code can see.
        List<Path> classPath = Stream.concat(
                        Stream.of(
                                        JobDriver.class,
                                        Configuration.class,
                                        Job.class,
                                        Nullable.class,
                                        InterfaceAudience.class)
                                .map(ClassPaths::of),
                        userJars.stream())
                .toList();
        List<String> options = Stream.concat(
                        Stream.of("--release", "17", "-proc:none", "-implicit:none", "-g"), Stream.of(moreOptions))
                .toList();
        List<JavaFileObject> units = sources.files().entrySet().stream()
                .map(file -> source(file.getKey(), file.getValue()))
                .toList();
        StringWriter messages = new StringWriter();
        StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        try (InMemory files = new InMemory(standard)) {
            standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            if (!DeepStack.call(compiler.getTask(messages, files, null, options, null, units)::call)) {
                throw new IllegalStateException("the generated code does not compile:\n"
                        + messages.toString().lines().limit(40).collect(joining("\n")));
            }
            return new CompiledJob(sources.driverClass(), files.classes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static JavaFileObject source(String path, String text) {
        return SimpleJavaFileObject.forSource(
                URI.create("memory:///" + path.substring(path.lastIndexOf('/') + 1)), text);
    }

    private static final class InMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final SortedMap<String, byte[]> classes = new TreeMap<>();

        InMemory(StandardJavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
