package dev.mapwright.runtime.format.mapfile;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.sequence.SequenceInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads the entries of MapFiles, whether the path names their parent, their folders or the files in those. */
public final class MapFileInputFormat extends SequenceInputFormat {
    @Override
    protected List<FileStatus> choose(Configuration configuration, List<FileStatus> files) throws IOException {
        List<FileStatus> chosen = new ArrayList<>();
        Set<Path> found = new HashSet<>();
        for (FileStatus file : super.choose(configuration, files)) {
            FileStatus data = file.getPath().getName().equals(DATA) ? file : dataBeside(file.getPath(), configuration);
            if (found.add(data.getPath())) {
                chosen.add(data);
            }
        }
        return List.copyOf(chosen);
    }

    private static FileStatus dataBeside(Path file, Configuration configuration) throws IOException {
        Path data = new Path(file.getParent(), DATA);
        FileSystem system = data.getFileSystem(configuration);
        if (!isIndex(file) || !system.exists(data)) {
            throw new JobException(
                    InputFiles.describe(file) + " is not part of a MapFile, which is a folder with the files"
                            + " data and index; for plain SequenceFiles use format: sequence");
        }
        return system.getFileStatus(data);
    }
}
