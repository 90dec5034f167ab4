package dev.mapwright.runtime.stage;

import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.config.Setting;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Brings a stage's files to every mapper that joins with it: by the distributed cache on a cluster. */
public final class StageCache {
    private static final Setting<List<String>> STAGES = Setting.texts("cached-stages");

    private StageCache() {}

    public static void addCacheStage(Job job, String stage) {
        Configuration configuration = job.getConfiguration();
        List<String> stages = new ArrayList<>(STAGES.get(configuration));
        stages.add(stage);
        STAGES.set(configuration, stages);
        // Embedded, Hadoop would link the files into the working folder, where two runs collide.
        if (!Resources.isEmbedded(configuration)) {
            job.addCacheFile(Scratch.stageFolder(configuration, stage).toUri());
        }
    }

    public static List<String> stages(Configuration configuration) {
        return STAGES.get(configuration);
    }

    /** The link that YARN made in a task's working folder, or else the stage's own folder. */
    public static Path folder(Configuration configuration, String stage) {
        Path folder = Scratch.stageFolder(configuration, stage);
        File link = new File(folder.getName());
        return link.isDirectory() ? new Path(link.toURI()) : folder;
    }
}
