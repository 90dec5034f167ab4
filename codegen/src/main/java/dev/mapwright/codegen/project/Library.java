package dev.mapwright.codegen.project;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What parts of the runtime need besides Hadoop. The versions are those in the runtime's own POM. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
public enum Library {
    LZ4("codec/lz4/", List.of("lz4-java"), List.of()),
    ZSTD("codec/zstd/", List.of("zstd-jni"), List.of()),
    AVRO("format/avro/", List.of("avro"), List.of()),
    PARQUET(
            "format/parquet/",
            List.of("parquet-hadoop"),
            List.of(
                    "parquet-column",
                    "parquet-common",
                    "parquet-encoding",
                    "parquet-format-structures",
                    "parquet-jackson",
                    "jts-core")),
    JDBC("format/jdbc/", List.of("postgresql", "checker-qual", "mariadb-java-client", "sqlite-jdbc"), List.of());

    private final String folder;
    private final List<String> artifacts;
    private final List<String> transitive;

    Library(String folder, List<String> artifacts, List<String> transitive) {
        this.folder = RuntimeParts.ROOT + folder;
        this.artifacts = artifacts;
        this.transitive = transitive;
    }

    boolean isUsedBy(Collection<String> runtimeFiles) {
        return runtimeFiles.stream().anyMatch(file -> file.startsWith(folder));
    }

    /** The artifacts that a project must declare. */
    List<String> artifacts() {
        return artifacts;
    }

    /** Whether a jar of this name is part of it. */
    public boolean includes(String jarName) {
        return Stream.concat(artifacts.stream(), transitive.stream())
                .anyMatch(artifact -> jarName.matches(artifact + "-\\d.*\\.jar"));
    }
}
