package dev.mapwright.runner.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.runtime.driver.JobDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gets a spec's compiled job: from the cache, or by generating and compiling it. */
public final class JobBuilder {
    private final JobCache cache;

    public JobBuilder(JobCache cache) {
        this.cache = cache;
    }

    /** Throws {@link InvalidSpecException} if the user's own code is not as the spec says. */
    public CompiledJob build(CheckedSpec spec) throws IOException {
        UserCodeChecker.check(spec);
        String key = key(spec);
        Optional<CompiledJob> cached = cache.find(key);
        if (cached.isPresent()) {
            return cached.get();
        }
        CompiledJob job = JobCompiler.compile(spec.generate(), spec.jars());
        cache.store(key, job);
        return job;
    }

    /** A digest of everything that the classes depend on: the spec, this build of the tool, and the user's jars. */
    private static String key(CheckedSpec spec) throws IOException {
        List<String> parts = new ArrayList<>(List.of(
                spec.spec().fileName(), spec.spec().name(), spec.source().text()));
        for (Path jar : Stream.concat(
                        Stream.of(Spec.class, JobSources.class, JobDriver.class).map(ClassPaths::of),
                        spec.jars().stream())
                .toList()) {
            parts.add(jar.toAbsolutePath() + " " + Files.size(jar) + " " + Files.getLastModifiedTime(jar));
        }
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(String.join("\0", parts).getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
