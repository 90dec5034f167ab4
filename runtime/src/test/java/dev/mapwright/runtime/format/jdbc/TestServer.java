package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/** A database server in a temporary folder, on a free port of 127.0.0.1. */
final class TestServer implements AutoCloseable {
    static final String USER = "tester";
    static final String PASSWORD_ENV = "TEST_DATABASE_PASSWORD";
    static final String PASSWORD = System.getenv(PASSWORD_ENV);
    private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

    private final Path folder = Files.createTempDirectory("mapwright-database");
    private final int port;
    private final String url;
    private Process process;

    private TestServer(String scheme, String database) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        url = "jdbc:" + scheme + "://127.0.0.1:" + port + "/" + database;
        if (IS_ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
    }

    static TestServer postgres() throws Exception {
        String initdb = program("initdb", "postgresql");
        TestServer server = new TestServer("postgresql", "postgres");
        server.run(
                initdb,
                "-D",
                "data",
                "-U",
                USER,
                "--pwfile",
                server.file("password", PASSWORD),
                "-A",
                "scram-sha-256",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync");
        return server.serve(
                Path.of(initdb).toRealPath().resolveSibling("postgres").toString(),
                "-D",
                "data",
                "-h",
                "127.0.0.1",
                "-p",
                "" + server.port,
                "-k",
                "",
                "-F",
                "-c",
                "timezone=Asia/Tokyo");
    }

    static TestServer mariaDb() throws Exception {
        String daemon = program("mariadbd", "mariadb-server");
        TestServer server = new TestServer("mariadb", "shop?sslMode=disable");
        String data = "--datadir=" + server.folder.resolve("data");
        server.run(
                program("mariadb-install-db", "mariadb-server"),
                "--no-defaults",
                data,
                "--skip-test-db",
                "--skip-name-resolve",
                "--innodb-flush-log-at-trx-commit=0");
        String setUp = server.file(
                "init.sql",
                "CREATE DATABASE shop CHARACTER SET utf8mb4;\nCREATE USER " + USER + "@'127.0.0.1' IDENTIFIED BY '"
                        + PASSWORD + "';\nGRANT ALL ON *.* TO " + USER + "@'127.0.0.1';\n");
        // The lax mode and the zone are what a job must not depend on.
        return server.serve(
                daemon,
                "--no-defaults",
                data,
                "--bind-address=127.0.0.1",
                "--port=" + server.port,
                "--socket=socket",
                "--skip-name-resolve",
                "--init-file=" + setUp,
                "--innodb-flush-log-at-trx-commit=0",
                "--sql-mode=",
                "--default-time-zone=+09:00");
    }

    private static String program(String name, String debianPackage) {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        Optional<File> found = Stream.concat(
                        Stream.of((System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator)),
                        Stream.ofNullable(versions).flatMap(Arrays::stream).map(version -> version + "/bin"))
                .map(place -> new File(place, name))
                .filter(File::canExecute)
                .findFirst();
        if (found.isEmpty()) {
            String absence = debianPackage + " is not installed";
            assertThat(System.getenv("CI"))
                    .withFailMessage(absence + ", and CI must test it")
                    .isNotEqualTo("true");
            System.err.println("Skipping database tests: " + absence);
            assumeTrue(false, absence);
        }
        return found.orElseThrow().getPath();
    }

    private String file(String name, String content) throws IOException {
        return Files.setPosixFilePermissions(
                        Files.writeString(folder.resolve(name), content), PosixFilePermissions.fromString("rw-r--r--"))
                .toString();
    }

    private Process start(String... command) throws IOException {
        List<String> words = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        words.addAll(List.of(command));
        return new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private void run(String... command) throws Exception {
        if (start(command).waitFor() != 0) {
            throw failure(null);
        }
    }

    private TestServer serve(String... command) throws Exception {
        process = start(command);
        for (int tries = 0; ; tries++) {
            try {
                connect().close();
                return this;
            } catch (SQLException starting) {
                if (!process.isAlive() || tries == 300) {
                    throw failure(starting);
                }
                Thread.sleep(100);
            }
        }
    }

    private IOException failure(Exception cause) throws IOException {
        String log = Files.readString(folder.resolve("log"));
        close();
        return new IOException("the server did not start:\n" + log, cause);
    }

    String url() {
        return url;
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(url, USER, PASSWORD);
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroy();
            process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
            process.destroyForcibly();
        }
        FileUtil.fullyDelete(folder.toFile());
    }
}
