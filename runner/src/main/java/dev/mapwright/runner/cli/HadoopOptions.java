package dev.mapwright.runner.cli;

import dev.mapwright.runner.submit.HadoopSetup;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that say which Hadoop a command uses. */
final class HadoopOptions {
    @CommandLine.Option(names = "-D", paramLabel = "KEY=VALUE", description = "A key of Hadoop's configuration.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @CommandLine.Option(
            names = "--conf",
            paramLabel = "DIR",
            description = "A cluster's configuration files. By default HADOOP_CONF_DIR, or else Hadoop is embedded.")
    private @Nullable Path folder;

    @CommandLine.Option(names = "--local", description = "Use embedded Hadoop, even if HADOOP_CONF_DIR is set.")
    private boolean isLocal;

    HadoopSetup setup() {
        return HadoopSetup.of(folder, isLocal, settings);
    }
}
