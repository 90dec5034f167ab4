package dev.mapwright.runtime.config;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/** The settings of one of a job's inputs or outputs, kept under a prefix in the job's configuration. */
public abstract class Section {
    private static final Setting<String> NAME = Setting.text("section.name");

    private final Configuration job;
    private final String prefix;
    private final int index;

    protected Section(Configuration job, String kind, int index) {
        this.job = job;
        this.prefix = "mapwright." + kind + "." + index + ".";
        this.index = index;
    }

    /** Counts a new section of a kind, and returns its index. */
    protected static int add(Configuration job, String kind) {
        int index = count(job, kind);
        job.setInt("mapwright." + kind + ".count", index + 1);
        return index;
    }

    protected static int count(Configuration job, String kind) {
        return job.getInt("mapwright." + kind + ".count", 0);
    }

    public final int index() {
        return index;
    }

    public final String name() {
        return find(NAME).orElseThrow();
    }

    protected final void setName(String name) {
        set(NAME, name);
    }

    public final <T> void set(Setting<T> setting, T value) {
        job.set(prefix + setting.key(), setting.write(value));
    }

    public final <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable(job.getRaw(prefix + setting.key())).map(setting::read);
    }

    /** Keeps every key in which a configuration differs from {@link #configuration}. */
    public final void keepChanges(Configuration changed) {
        Configuration before = configuration();
        for (Map.Entry<String, String> entry : changed) {
            if (!entry.getValue().equals(before.getRaw(entry.getKey()))) {
                job.set(prefix + entry.getKey(), entry.getValue());
            }
        }
    }

    protected final void setClass(String key, Class<?> value) {
        job.set(prefix + key, value.getName());
    }

    protected final <T> T newInstance(String key, Class<T> type) {
        return ReflectionUtils.newInstance(requireNonNull(job.getClass(prefix + key, null, type)), job);
    }

    /** A copy of the job's configuration with these settings over it: what this section's format sees. */
    public final Configuration configuration() {
        Configuration merged = new JobConf(job);
        for (Map.Entry<String, String> entry : job) {
            if (entry.getKey().startsWith(prefix)) {
                merged.set(entry.getKey().substring(prefix.length()), entry.getValue());
            }
        }
        return merged;
    }
}
