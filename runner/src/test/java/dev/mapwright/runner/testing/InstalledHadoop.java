package dev.mapwright.runner.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.util.VersionInfo;

/** What a cluster's machine has: Hadoop's jars in Hadoop's own versions, Java 17, and nothing of Mapwright's. */
public final class InstalledHadoop {
    private InstalledHadoop() {}

    public static List<Path> jars() throws IOException {
        String listed = Files.readString(Path.of("../hadoop-classpath/target/classpath.txt"));
        assertThat(listed).contains("hadoop-common-" + VersionInfo.getVersion() + ".jar");
        return Stream.of(listed.strip().split(File.pathSeparator)).map(Path::of).toList();
    }

    /** A Java 17 for this processor if one is installed, and else the test's own Java. */
    public static Path javaHome() throws IOException {
        Path own = Path.of(System.getProperty("java.home"));
        Path installed = Path.of("/usr/lib/jvm");
        if (Files.isDirectory(installed)) {
            try (DirectoryStream<Path> homes = Files.newDirectoryStream(installed)) {
                for (Path home : homes) {
                    if (release(home, "JAVA_VERSION").startsWith("\"17")
                            && release(home, "OS_ARCH").equals(release(own, "OS_ARCH"))) {
                        return home;
                    }
                }
            }
        }
        return own;
    }

    private static String release(Path home, String key) throws IOException {
        Properties release = new Properties();
        if (Files.isRegularFile(home.resolve("release"))) {
            release.load(new StringReader(Files.readString(home.resolve("release"))));
        }
        return release.getProperty(key, "");
    }
}
