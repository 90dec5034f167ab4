package dev.mapwright.runtime.publish;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.output.Publication;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * An output folder and the hidden one beside it that jobs write to. Publishing renames an old output into the hidden
 * folder and the new one out of it. If a run dies between the two, the next one puts the old output back.
 */
public final class StagedFolder implements Publication {
    private final FileSystem fileSystem;
    private final Path destination;
    private final boolean overwrite;
    private final Path hidden;
    private final Path fresh;
    private final Path old;
    private final Journal journal;
    private final Deque<Path> madeFolders = new ArrayDeque<>();
    private @Nullable Claim claim;
    private boolean isRepaired;
    private List<String> files = List.of();

    /** Touches nothing yet. */
    public StagedFolder(Configuration configuration, String path, boolean overwrite) throws IOException {
        Path parsed = InputFiles.parse(path);
        this.fileSystem = parsed.getFileSystem(configuration);
        this.destination = fileSystem.makeQualified(parsed);
        this.overwrite = overwrite;
        if (destination.isRoot()) {
            throw new JobException("the output cannot be the root of a file system");
        }
        hidden = new Path(destination.getParent(), new Path(null, null, "./." + destination.getName() + ".mapwright"));
        fresh = new Path(hidden, "new-" + UUID.randomUUID());
        old = new Path(hidden, "old");
        journal = new Journal(fileSystem, hidden);
    }

    Journal journal() {
        return journal;
    }

    public Path path() {
        return destination;
    }

    /** The folder that jobs commit to. */
    public Path staging() {
        return fresh;
    }

    /** The published files, relative to the output. */
    public List<String> files() {
        return files;
    }

    @Override
    public String destination() {
        return InputFiles.describe(destination);
    }

    /** Takes the output for this run, repairs what a dead run left, and checks that it could be published. */
    public void claim() throws IOException {
        try {
            for (Path folder = destination.getParent(); !fileSystem.exists(folder); folder = folder.getParent()) {
                madeFolders.add(folder);
            }
            makeFolder(destination.getParent());
            claim = Claim.take(fileSystem, hidden.suffix(".lock")).orElse(null);
            if (claim == null) {
                throw new JobException(
                        "another run is writing " + destination() + "; wait for it, or choose another output");
            }
            if (journal.mustTakeBack(destination)) {
                rename(destination, fresh);
            }
            isRepaired = true;
            clean();
            checkReplaceable();
            makeFolder(fresh);
        } catch (JobException refusal) {
            throw refusal;
        } catch (IOException failure) {
            throw new JobException(
                    "cannot write the output " + destination() + ": " + FileFaults.reason(failure), failure);
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!fileSystem.mkdirs(folder)) {
            throw new IOException("cannot make the folder " + InputFiles.describe(folder));
        }
    }

    private void checkReplaceable() throws IOException {
        if (LocalPaths.isLink(destination)) {
            throw new JobException(
                    "the output " + destination() + " is a link, which is never replaced; name the folder itself");
        }
        if (!fileSystem.exists(destination)) {
            return;
        }
        if (!overwrite) {
            throw new JobException("the output " + destination()
                    + " already exists; to replace it, pass --overwrite or set overwrite: true");
        }
        if (!fileSystem.getFileStatus(destination).isDirectory()) {
            throw notReplaced("it is a file, not a job's output folder");
        }
        if (LocalPaths.resolved(destination).equals(LocalPaths.resolved(fileSystem.getHomeDirectory()))
                || LocalPaths.resolved(destination).equals(LocalPaths.resolved(fileSystem.getWorkingDirectory()))) {
            throw notReplaced("it is your home or working folder");
        }
        Optional<String> foreign = Manifest.firstForeign(fileSystem, destination);
        if (foreign.isPresent()) {
            throw notReplaced("it holds " + foreign.get() + ", which no job wrote");
        }
    }

    private JobException notReplaced(String reason) {
        return new JobException("will not overwrite " + destination() + ": " + reason + "; choose another output");
    }

    @Override
    public void prepare() throws IOException {
        if (claim == null || !claim.isHeld()) {
            throw new JobException(
                    "another run took over " + destination() + ", because this one was silent for too long");
        }
        files = Manifest.write(fileSystem, fresh);
        checkReplaceable();
    }

    @Override
    public void publish() throws IOException {
        if (fileSystem.exists(destination)) {
            rename(destination, old);
        }
        rename(fresh, destination);
    }

    @Override
    public boolean undo() throws IOException {
        rename(destination, fresh);
        return true;
    }

    private void rename(Path from, Path to) throws IOException {
        // Hadoop would move a folder into one that exists, and reports other failures only as false.
        if (fileSystem.exists(to) || !fileSystem.rename(from, to)) {
            throw new IOException("cannot rename " + InputFiles.describe(from) + " to " + InputFiles.describe(to));
        }
    }

    /** Puts back an old output that nothing replaced, and removes the hidden folder. */
    private void clean() throws IOException {
        if (fileSystem.exists(old)) {
            // Renamed before it is deleted, so that a half-deleted output is never put back.
            rename(
                    old,
                    fileSystem.exists(destination) ? new Path(hidden, "replaced-" + UUID.randomUUID()) : destination);
        }
        fileSystem.delete(hidden, true);
    }

    @Override
    public void discard() throws IOException {
        Claim held = claim;
        if (held == null) {
            return;
        }
        try (held) {
            if (isRepaired && held.isHeld()) {
                clean();
            }
        }
        for (Path folder : madeFolders) {
            if (fileSystem.listStatus(folder).length == 0) {
                fileSystem.delete(folder, false);
            }
        }
    }
}
