package dev.mapwright.runtime.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Lets the next run finish taking back a run that died between publishing two of its outputs. Each output's hidden
 * folder has an entry that names one shared witness file, which is deleted once all of them are published.
 */
final class Journal {
    private final FileSystem fileSystem;
    private final Path entry;
    private final Path ownWitness;

    Journal(FileSystem fileSystem, Path hidden) {
        this.fileSystem = fileSystem;
        entry = new Path(hidden, "journal");
        ownWitness = new Path(hidden, "unfinished-" + UUID.randomUUID());
    }

    /** Makes the witness, for all of a run's outputs. */
    Path begin() throws IOException {
        fileSystem.create(ownWitness).close();
        return ownWitness;
    }

    /** Notes that a finished folder is about to be published along with others. */
    void join(Path witness, Path staged) throws IOException {
        String text = witness.toUri() + "\n" + staged.toUri() + "\n" + stamp(staged);
        try (OutputStream out = fileSystem.create(entry)) {
            out.write(text.getBytes(UTF_8));
        }
    }

    void commit() throws IOException {
        if (!fileSystem.delete(ownWitness, false)) {
            throw new IOException("cannot delete " + InputFiles.describe(ownWitness));
        }
    }

    /** Whether an output is one that a run published, untouched since, before it died with others to go. */
    boolean mustTakeBack(Path destination) throws IOException {
        if (!fileSystem.exists(entry) || !fileSystem.exists(new Path(destination, Manifest.NAME))) {
            return false;
        }
        List<String> lines;
        try (InputStream in = fileSystem.open(entry)) {
            lines = new String(in.readAllBytes(), UTF_8).lines().toList();
        }
        return lines.size() == 3
                && lines.get(2).equals(stamp(destination))
                && exists(lines.get(0))
                && !exists(lines.get(1))
                && Manifest.firstForeign(fileSystem, destination).isEmpty();
    }

    private boolean exists(String uri) throws IOException {
        Path path = new Path(URI.create(uri));
        return path.getFileSystem(fileSystem.getConf()).exists(path);
    }

    /** Tells one run's folder from another's, and survives a rename. */
    private String stamp(Path folder) throws IOException {
        return Long.toString(
                fileSystem.getFileStatus(new Path(folder, Manifest.NAME)).getModificationTime());
    }
}
