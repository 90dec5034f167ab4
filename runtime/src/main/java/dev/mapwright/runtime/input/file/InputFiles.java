package dev.mapwright.runtime.input.file;

import dev.mapwright.runtime.config.JobException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;

/** Finds, opens and names the files of an input. */
public final class InputFiles {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:/");
    private static final Pattern GLOB_SIGN = Pattern.compile("[*?\\[{\\\\]");
    private static final Pattern REASON_IN_BRACKETS = Pattern.compile(".* \\(([^()]+)\\)");

    private InputFiles() {}

    /** The files and folders that the input's paths name or match. Each path must match something. */
    public static List<FileStatus> matches(Configuration configuration) throws IOException {
        List<FileStatus> matches = new ArrayList<>();
        for (String written : FileRowInputFormat.PATHS.get(configuration)) {
            try {
                matches.addAll(match(configuration, written));
            } catch (JobException fault) {
                throw fault;
            } catch (IOException | IllegalArgumentException fault) {
                throw new JobException("input " + written + " cannot be read: " + reason(fault), fault);
            }
        }
        return List.copyOf(matches);
    }

    /** Every file of the input, once, in the order of their names. */
    public static List<FileStatus> list(Configuration configuration) throws IOException {
        Map<String, FileStatus> filesByIdentity = new HashMap<>();
        for (FileStatus match : matches(configuration)) {
            FileTree.of(match.getPath(), configuration).collect(match, filesByIdentity);
        }
        return filesByIdentity.values().stream()
                .sorted(Comparator.comparing(file -> file.getPath().toUri().getPath()))
                .toList();
    }

    /** A path as a user means it: a colon starts a scheme only before a slash. */
    public static Path parse(String written) {
        return SCHEME.matcher(written).lookingAt() ? new Path(written) : new Path(null, null, written);
    }

    /** Opens a file. Local checksum files are ignored, because Hadoop moves away a file that was edited since. */
    public static FSDataInputStream open(Path file, Configuration configuration) throws IOException {
        try {
            FileSystem system = file.getFileSystem(configuration);
            return (system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system).open(file);
        } catch (IOException fault) {
            throw unreadable(file, fault);
        }
    }

    /** A file's whole path, as {@code _path} gives it: a local file has no scheme. */
    public static String fullName(Path path) {
        return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
    }

    /** A path for a message: relative to the working folder, when it is in there. */
    public static String describe(Path path) {
        String name = fullName(path);
        String working = System.getProperty("user.dir") + "/";
        return name.startsWith(working) ? name.substring(working.length()) : name;
    }

    /** A fault in reading a file, as a message that names the file. One that is already a message stays as it is. */
    public static JobException unreadable(Path file, IOException fault) {
        return fault instanceof JobException known
                ? known
                : new JobException(describe(file) + " cannot be read: " + reason(fault), fault);
    }

    private static String reason(Exception fault) {
        if (fault instanceof AccessDeniedException) {
            return "permission denied";
        }
        String message =
                Objects.toString(fault.getMessage(), "").lines().findFirst().orElse("input or output error");
        Matcher bracketed = REASON_IN_BRACKETS.matcher(message);
        return fault instanceof FileNotFoundException && bracketed.matches() ? bracketed.group(1) : message;
    }

    private static List<FileStatus> match(Configuration configuration, String written) throws IOException {
        if (written.isEmpty()) {
            throw new JobException("an input path is empty");
        }
        Path path = parse(written);
        path = path.getFileSystem(configuration).makeQualified(path);
        FileTree tree = FileTree.of(path, configuration);
        Optional<FileStatus> literal = tree.find(path);
        if (literal.isPresent()) {
            return List.of(literal.get());
        }
        if (!GLOB_SIGN.matcher(written).find()) {
            throw new JobException("input " + written + " does not exist");
        }
        // The working folder's own name is never a pattern.
        String pattern = parse(written).toUri().getPath();
        Path base = path.getFileSystem(configuration).getWorkingDirectory();
        if (pattern.startsWith("/")) {
            base = new Path(path.toUri().getScheme(), path.toUri().getAuthority(), "/");
        }
        List<FileStatus> matches = new ArrayList<>();
        for (String alternative : GlobExpander.expand(pattern)) {
            glob(tree, base, List.of(alternative.split("/", -1)), matches);
        }
        if (matches.isEmpty()) {
            throw new JobException("input " + written + " matches no file");
        }
        return List.copyOf(matches);
    }

    /** Hadoop's own globbing fails on names with colons. As in a shell, hidden names match only when asked for. */
    private static void glob(FileTree tree, Path path, List<String> steps, List<FileStatus> matches)
            throws IOException {
        if (steps.isEmpty()) {
            tree.find(path).ifPresent(matches::add);
            return;
        }
        String step = steps.get(0);
        List<String> rest = steps.subList(1, steps.size());
        if (!GLOB_SIGN.matcher(step).find()) {
            glob(tree, step.isEmpty() ? path : FileTree.child(path, step), rest, matches);
        } else if (tree.find(path).filter(FileStatus::isDirectory).isPresent()) {
            GlobFilter filter = new GlobFilter(step);
            for (FileStatus child : tree.children(
                    path,
                    name -> (FileTree.isHidden(step) || !FileTree.isHidden(name))
                            && (name.equals(step) || filter.accept(new Path(null, null, name))))) {
                if (rest.isEmpty()) {
                    matches.add(child);
                } else if (child.isDirectory()) {
                    glob(tree, child.getPath(), rest, matches);
                }
            }
        }
    }
}
