package dev.mapwright.runner.preview;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.value.ValueList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** The first rows and the count at each view of one preview. Its tasks run one at a time, in this JVM. */
final class ShownRows implements AutoCloseable {
    /** A cross join or an explode can make very many rows of few. */
    static final long MAX_ROWS = 500_000;

    private static final Setting<String> PREVIEW = Setting.text("preview");
    private static final Map<String, ShownRows> OPEN = new ConcurrentHashMap<>();

    private final String name = UUID.randomUUID().toString();
    private final int kept;
    private final long[] counts;
    private final List<List<List<String>>> rows;
    private boolean isSample;
    private boolean isCutShort;

    ShownRows(int views, int kept) {
        this.kept = kept;
        counts = new long[views];
        rows = Stream.<List<List<String>>>generate(ArrayList::new).limit(views).toList();
        OPEN.put(name, this);
    }

    static ShownRows of(Configuration task) {
        return requireNonNull(OPEN.get(PREVIEW.get(task)));
    }

    void attachTo(Configuration job) {
        PREVIEW.set(job, name);
    }

    synchronized void add(Row shown) throws JobException {
        int view = shown.getInt(0);
        if (counts[view] == MAX_ROWS) {
            isCutShort = true;
            throw new JobException("a step gives too many rows to preview");
        }
        if (counts[view]++ < kept) {
            ValueList values = requireNonNull(shown.getList(1));
            rows.get(view)
                    .add(IntStream.range(0, values.size())
                            .mapToObj(index -> values.getString(index).toString())
                            .toList());
        }
    }

    synchronized long count(int view) {
        return counts[view];
    }

    synchronized List<List<String>> rows(int view) {
        return List.copyOf(rows.get(view));
    }

    synchronized void noteSample() {
        isSample = true;
    }

    synchronized boolean isSample() {
        return isSample;
    }

    synchronized boolean isCutShort() {
        return isCutShort;
    }

    @Override
    public void close() {
        OPEN.remove(name);
    }
}
