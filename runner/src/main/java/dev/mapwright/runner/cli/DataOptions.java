package dev.mapwright.runner.cli;

import dev.mapwright.runner.data.DataFiles;
import dev.mapwright.runner.submit.JobLauncher;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** What a command needs to read files that no spec describes. */
final class DataOptions {
    @Parameters(paramLabel = "PATH", description = "A file, folder or glob.")
    private String path = "";

    @CommandLine.Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of text, such as GBK or windows-1252, if it is not UTF-8.")
    private @Nullable String encoding;

    @CommandLine.Mixin
    private HadoopOptions hadoop = new HadoopOptions();

    DataFiles find() throws IOException {
        return DataFiles.find(path, encoding, new JobLauncher(hadoop.setup()).configuration());
    }
}
