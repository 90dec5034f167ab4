package dev.mapwright.runner.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The release archive, unpacked under a path with a space in it. */
final class Release {
    /** What a command printed on both streams, and its exit status. */
    record Outcome(int status, String text) {}

    final Path installed;
    private final Path home;

    /** Takes a folder for the tool and its cache. */
    Release(Path home) throws IOException, InterruptedException {
        this.home = home;
        String name = System.getProperty("release.name");
        Path parent = Files.createDirectory(home.resolve("my tools"));
        installed = parent.resolve(name);
        String archive = Path.of("target", name + ".tar.gz").toAbsolutePath().toString();
        assertThat(run(parent, Map.of(), "tar", "-xzf", archive).status()).isZero();
    }

    /** Runs a command with the tool on its PATH. */
    Outcome run(Path folder, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        Path said = home.resolve("said");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(said.toFile());
        builder.environment()
                .merge("PATH", installed.resolve("bin").toString(), (rest, bin) -> bin + File.pathSeparator + rest);
        builder.environment().put("XDG_CACHE_HOME", home.resolve("cache").toString());
        builder.environment().remove("HADOOP_CONF_DIR");
        builder.environment().putAll(environment);
        Process process = builder.start();
        assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        return new Outcome(process.exitValue(), Files.readString(said));
    }
}
