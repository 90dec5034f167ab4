package dev.mapwright.runner.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.util.VersionInfo;

/** What a cluster's machine has: Hadoop's jars in Hadoop's own versions, Java 17, and nothing of Mapwright's. */
public final class InstalledHadoop {
    private static final Path OWN_JAVA = Path.of(System.getProperty("java.home"));

    private InstalledHadoop() {}

    public static List<Path> jars() throws IOException {
        String listed = Files.readString(Path.of("../hadoop-classpath/target/classpath.txt"));
        assertThat(listed).contains("hadoop-common-" + VersionInfo.getVersion() + ".jar");
        return Stream.of(listed.strip().split(File.pathSeparator)).map(Path::of).toList();
    }

    /** Java 17 if one is installed, and else the test's own Java. */
    public static Path javaHome() throws IOException {
        return java17().orElse(OWN_JAVA);
    }

    /** A Java 17 for this processor, from a variable such as JAVA_HOME_17_X64 or from where JDKs are installed. */
    public static Optional<Path> java17() throws IOException {
        List<Path> homes = new ArrayList<>();
        System.getenv().forEach((name, value) -> {
            if (name.matches("JAVA_?(HOME_)?17.*")) {
                homes.add(Path.of(value));
            }
        });
        for (Path parent : List.of(
                OWN_JAVA.resolve(".."), Path.of("/usr/lib/jvm"), Path.of("/Library/Java/JavaVirtualMachines"))) {
            if (Files.isDirectory(parent)) {
                try (Stream<Path> installed = Files.list(parent)) {
                    installed.sorted().forEach(home -> homes.addAll(List.of(home, home.resolve("Contents/Home"))));
                }
            }
        }
        for (Path home : homes) {
            if (release(home, "JAVA_VERSION").startsWith("\"17")
                    && release(home, "OS_ARCH").equals(release(OWN_JAVA, "OS_ARCH"))) {
                return Optional.of(home.normalize());
            }
        }
        return Optional.empty();
    }

    private static String release(Path home, String key) throws IOException {
        Properties release = new Properties();
        if (Files.isRegularFile(home.resolve("release"))) {
            release.load(new StringReader(Files.readString(home.resolve("release"))));
        }
        return release.getProperty(key, "");
    }
}
