package dev.mapwright.bench.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.apache.commons.io.FileUtils;

/** The data sets of one scale, each made when it is first needed. */
public record DataFolder(Path path, double scale) {
    public Path folderOf(Table table) throws IOException, SQLException {
        Path folder = path.resolve(table.name());
        if (!Files.exists(folder)) {
            System.err.println("Making " + folder);
            // Renamed when complete, so that an interrupted run leaves no half-made data set to be reused.
            Path unfinished = emptied(table.name() + ".unfinished");
            table.maker().make(Files.createDirectories(unfinished), this);
            Files.move(unfinished, folder);
        }
        return folder;
    }

    /** The place where every engine writes. */
    public Path output() {
        return path.resolve("out");
    }

    /** The place for an engine's temporary files. */
    public Path scratch() {
        return path.resolve("scratch");
    }

    /** Removes what the last process left. */
    public void clear() throws IOException {
        FileUtils.deleteDirectory(output().toFile());
        FileUtils.deleteDirectory(scratch().toFile());
        Files.createDirectories(scratch());
    }

    int scaled(int count) {
        return Math.toIntExact(Math.max(1, Math.round(count * scale)));
    }

    private Path emptied(String name) throws IOException {
        FileUtils.deleteDirectory(path.resolve(name).toFile());
        return path.resolve(name);
    }
}
