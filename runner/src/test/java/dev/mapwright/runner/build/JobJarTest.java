package dev.mapwright.runner.build;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mapwright.runner.testing.Faults;
import dev.mapwright.runner.testing.InstalledHadoop;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.JobProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packaged jobs run under {@code hadoop jar} with nothing but Hadoop's own jars. */
class JobJarTest {
    private static final String WORD_COUNT = """
            input: {path: in.txt}
            map:
              - explode: {word: words(line)}
            reduce:
              - group: {by: [word], aggregate: {count: count()}}
            output: {path: out}
            """;

    @TempDir
    Path folder;

    @Test
    void aWordCountIsTheSameBytesEachTimeAndHoldsOnlyWhatItUses() throws Exception {
        new JobProcess(folder).packaged(WORD_COUNT);
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        new JobFolder(elsewhere).write("job.yaml", WORD_COUNT);
        new JobProcess(elsewhere)
                .option("-Duser.timezone=Asia/Tokyo")
                .mapwright("package", "job.yaml", "-o", "job.jar")
                .ends(0);

        assertThat(elsewhere.resolve("job.jar")).hasSameBinaryContentAs(folder.resolve("job.jar"));
        try (ZipFile jar = new ZipFile(folder.resolve("job.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .anyMatch(name -> name.endsWith("/Words.class"))
                    .noneMatch(name -> name.matches("(?i).*(parquet|avro|jsonl|jackson|jdbc|sql).*"));
        }
    }

    @Test
    void itTakesGenericOptionsParametersAndPathsAndPrintsPlainMessages() throws Exception {
        JobFolder files = new JobFolder(folder);
        files.write("given.txt", "1\n2\n3\n3\n");
        files.write("bad.txt", "1\nx\n");
        files.write(
                "two.xml",
                "<configuration><property><name>mapreduce.job.queuename</name><value>q</value></property></configuration>");
        Faults.writeJar(folder);
        JobProcess job = new JobProcess(folder).packaged("""
                params: {LEAST: {type: long}}
                input: {path: in.txt, format: delimited, fields: {n: long}}
                map:
                  - filter: n >= $LEAST
                reduce:
                  - distinct: [n]
                output: {path: out}
                """);

        assertThat(job.hadoopJar(
                                "-D",
                                "mapreduce.job.reduces=2",
                                "-conf",
                                "two.xml",
                                "-fs",
                                "file:///",
                                "-libjars",
                                "faults.jar",
                                "-p",
                                "LEAST=2",
                                "given.txt",
                                "result")
                        .ends(0))
                .startsWith("Read 4 records from 1 file\nRan job: 1 split, 2 reducers\nWrote 2 rows to result");
        assertThat(files.lines("result")).containsExactly("2", "3");
        assertThat(job.hadoopJar("-p", "LEAST=2", "bad.txt", "other").ends(1))
                .startsWith("error: bad record in bad.txt")
                .doesNotContain("\tat ");
        assertThat(job.hadoopJar().ends(2)).startsWith("error: the parameter LEAST has no default");
    }

    @Test
    void everyLibraryWorksOnJava17BesideHadoopsOwnVersions() throws Exception {
        assumeTrue(InstalledHadoop.java17().isPresent(), "no Java 17 is installed; name one with JAVA_HOME_17");
        JobFolder files = new JobFolder(folder);
        files.write("in.jsonl", "{\"id\": 1, \"price\": 1.25, \"day\": \"2027-03-01\", \"name\": \"é\"}\n");
        String fields = "fields: {id: long, price: 'decimal(5,2)', day: date, name: string}";
        List<String> places = new ArrayList<>(List.of(
                "format: jdbc, url: 'jdbc:sqlite:data.db', table: things",
                "format: parquet, path: parquet-lz4, compression: lz4",
                "format: avro, path: avro-plain"));
        for (String codec : List.of("gzip", "snappy", "zstd")) {
            for (String format : List.of("parquet", "avro", "jsonl")) {
                places.add("format: %s, path: %s-%s, compression: %s".formatted(format, format, codec, codec));
            }
        }
        places.add("format: avro, path: avro-bzip2, compression: bzip2");
        places.add("format: jsonl, path: jsonl-lz4, compression: lz4");

        new JobProcess(folder)
                .packaged("input: {path: in.jsonl, format: jsonl, " + fields + "}\noutput:\n"
                        + places.stream().map(place -> "  - {" + place + "}\n").collect(joining()))
                .hadoopJar()
                .ends(0);
        new JobProcess(folder)
                .packaged("output: {path: out}\ninput:\n"
                        + places.stream()
                                .map(place ->
                                        "  - {" + place.replaceFirst(", compression.*", "") + ", " + fields + "}\n")
                                .collect(joining()))
                .hadoopJar()
                .ends(0);

        assertThat(files.lines("out")).hasSameSizeAs(places).containsOnly("1\t1.25\t2027-03-01\té");
    }
}
