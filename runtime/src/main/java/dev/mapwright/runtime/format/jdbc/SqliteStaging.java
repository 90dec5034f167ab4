package dev.mapwright.runtime.format.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;

/**
 * Staging tables in a hidden folder beside an SQLite file, so that writers never wait for the job's own readers. The
 * run holds a lock on a second database in that folder, to show that it is alive.
 */
final class SqliteStaging implements StagingArea {
    private static final String SCHEME = "jdbc:sqlite:";
    private static final String ROWS = "rows.db";

    private final RunId run = RunId.next();
    private final Database database;
    private final Path file;
    private final Path folder;
    private final Deque<Connection> connections = new ArrayDeque<>();
    private @Nullable Connection staging;
    private @Nullable Connection target;

    SqliteStaging(Database database) throws JobException {
        this.database = database;
        file = fileOf(database.url());
        folder = file.resolveSibling("." + run);
    }

    static Path fileOf(String url) throws JobException {
        String path = url.substring(SCHEME.length()).split("\\?", 2)[0];
        try {
            if (path.startsWith("file:")) {
                path = URLDecoder.decode(
                        path.replaceFirst("^file:(//(localhost)?)?", "").replace("+", "%2B"), UTF_8);
            }
            if (path.isEmpty() || path.startsWith(":") || url.contains("mode=memory")) {
                throw new JobException("an SQLite url must name a file, as in jdbc:sqlite:data.db");
            }
            return Path.of(path).toAbsolutePath();
        } catch (IllegalArgumentException wrong) {
            throw new JobException("the SQLite url does not name a file: " + wrong.getMessage(), wrong);
        }
    }

    private static String urlOf(Path path) {
        return SCHEME + path.toUri();
    }

    @Override
    public void open() throws SQLException, IOException {
        if (!Files.isDirectory(requireNonNull(folder.getParent()))) {
            throw new JobException("the folder of the SQLite database " + file + " does not exist");
        }
        removeDeadRuns();
        Files.createDirectory(folder);
        connections.push(lock(folder));
        staging = database.at(tables().url()).connect(Dialect.Access.CREATE);
        connections.push(staging);
    }

    private static Connection lock(Path runFolder) throws SQLException {
        // Given a password, the driver reads the file as it connects, and would wait for a living run's lock.
        Connection owner = JDBC.createConnection(urlOf(runFolder.resolve("owner.db")), new Properties());
        try {
            Sql.execute(owner, "PRAGMA busy_timeout = 0", "BEGIN EXCLUSIVE");
            return owner;
        } catch (SQLException held) {
            owner.close();
            throw held;
        }
    }

    private void removeDeadRuns() throws IOException {
        try (DirectoryStream<Path> folders =
                Files.newDirectoryStream(requireNonNull(folder.getParent()), "." + RunId.PREFIX + "*")) {
            for (Path other : folders) {
                Optional<RunId> owner =
                        RunId.ownerOf(other.getFileName().toString().substring(1));
                // A run makes its rows' file only once it has its lock.
                if (owner.isPresent()
                        && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                        && (Files.exists(other.resolve(ROWS)) || owner.get().isAncient())
                        && isDead(other)) {
                    FileUtil.fullyDelete(other.toFile());
                }
            }
        }
    }

    private static boolean isDead(Path other) {
        try {
            lock(other).close();
            return true;
        } catch (SQLException heldOrNotOurs) {
            return false;
        }
    }

    /** Staged rows need not outlast a crash of the machine, as the run will not. */
    @Override
    public StagedRows tables() {
        return new StagedRows(urlOf(folder.resolve(ROWS)) + "?synchronous=OFF", new TableName(null, run.toString()));
    }

    @Override
    public Connection staging() {
        return requireNonNull(staging);
    }

    @Override
    public boolean hasDatabase() {
        return Files.exists(file);
    }

    @Override
    public Connection target() throws SQLException, JobException {
        if (target == null) {
            target = database.connect(Dialect.Access.CREATE);
            connections.push(target);
            try (PreparedStatement attach = target.prepareStatement("ATTACH ? AS " + run)) {
                attach.setString(1, folder.resolve(ROWS).toString());
                attach.execute();
            }
        }
        return target;
    }

    @Override
    public void close() throws SQLException, IOException {
        while (!connections.isEmpty()) {
            connections.pop().close();
        }
        if (!FileUtil.fullyDelete(folder.toFile()) && Files.exists(folder)) {
            throw new JobException("cannot remove " + folder);
        }
    }
}
