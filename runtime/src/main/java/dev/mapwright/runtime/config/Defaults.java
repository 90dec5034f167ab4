package dev.mapwright.runtime.config;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Tells where a key of Hadoop's configuration got its value. */
public final class Defaults {
    /** How Hadoop's option parser marks a {@code -D}. */
    public static final String COMMAND_LINE = "from command line";

    private Defaults() {}

    /** Whether it has no value, or only Hadoop's default. */
    public static boolean isUntouched(Configuration configuration, String key) {
        String[] sources = configuration.getPropertySources(key);
        return sources == null || Arrays.stream(sources).allMatch(source -> source.endsWith("-default.xml"));
    }

    public static boolean isFromCommandLine(Configuration configuration, String key) {
        String[] sources = configuration.getPropertySources(key);
        return sources != null && List.of(sources).contains(COMMAND_LINE);
    }
}
