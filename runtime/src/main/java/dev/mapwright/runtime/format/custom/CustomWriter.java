package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.writable.WritablePair;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Runs a user's OutputFormat for one part file, as a job of one task with an output folder of its own. That folder is
 * inside the attempt's, and what the format leaves in it is moved to where the part file belongs.
 */
final class CustomWriter extends RecordWriter<NullWritable, Bytes> {
    private static final Pattern PART_NAME = Pattern.compile("(.*)(-([mr])-(\\d{1,9}))", Pattern.DOTALL);
    private static final String BASE_NAME_KEY = "mapreduce.output.basename";

    private final Path file;
    private final Path folder;
    private final FileSystem fileSystem;
    private final UserClass user;
    private final TaskAttemptContext task;
    private final OutputCommitter committer;
    private final RecordWriter<Object, Object> writer;
    private final UserClass.Action writeRecord;
    private final Writable key;
    private final Writable value;
    private final DataInputBuffer in = new DataInputBuffer();

    /** What makes a file's name differ from those of every other task and route. */
    private final String uniqueText;

    CustomWriter(TaskAttemptContext context, Path file) throws IOException {
        Matcher part = PART_NAME.matcher(file.getName());
        if (!part.matches()) {
            throw new IllegalArgumentException(file + " is not named as a part file is");
        }
        this.file = file;
        folder = child(file.getParent(), "_" + file.getName());
        fileSystem = file.getFileSystem(context.getConfiguration());
        uniqueText = part.group(1).equals("part") ? part.group(2) : file.getName();
        JobConf settings = CustomOutputFormat.settingsFor(context.getConfiguration(), folder);
        settings.set(BASE_NAME_KEY, part.group(1));
        // Formats number their files by the task, and parts are numbered in input order, as tasks are not.
        TaskID id = new TaskID(
                context.getJobID(),
                part.group(3).equals("m") ? TaskType.MAP : TaskType.REDUCE,
                Integer.parseInt(part.group(4)));
        task = new TaskAttemptContextImpl(
                settings, new TaskAttemptID(id, context.getTaskAttemptID().getId()));
        key = (Writable) ReflectionUtils.newInstance(settings.getOutputKeyClass(), settings);
        value = (Writable) ReflectionUtils.newInstance(settings.getOutputValueClass(), settings);
        user = new UserClass(CustomOutputFormat.CLASS.get(settings), settings);
        OutputFormat<Object, Object> format = CustomOutputFormat.newFormat(user);
        committer = user.call("making its committer", () -> format.getOutputCommitter(task));
        writer = user.call("opening " + file.getName(), () -> {
            committer.setupJob(task);
            committer.setupTask(task);
            return format.getRecordWriter(task);
        });
        writeRecord = () -> writer.write(key, value);
    }

    private static Path child(Path parent, String name) {
        return new Path(parent, new Path(null, null, name));
    }

    @Override
    public void write(NullWritable ignored, Bytes record) throws IOException {
        in.reset(record.array(), record.start() + WritablePair.PREFIX, record.length() - WritablePair.PREFIX);
        key.readFields(in);
        value.readFields(in);
        user.run("writing a record", writeRecord);
    }

    @Override
    public void close(TaskAttemptContext context) throws IOException {
        user.run("closing " + file.getName(), () -> {
            writer.close(task);
            if (committer.needsTaskCommit(task)) {
                committer.commitTask(task);
            }
            committer.commitJob(task);
        });
        if (fileSystem.exists(folder)) {
            moveContent(folder, file.getParent());
            fileSystem.delete(folder, true);
        }
    }

    /** A name that another task could choose too gets the part's name in front, so that neither replaces the other. */
    private void moveContent(Path from, Path to) throws IOException {
        for (FileStatus entry : fileSystem.listStatus(from)) {
            String name = entry.getPath().getName();
            boolean isUnique = name.contains(uniqueText);
            if (entry.isDirectory() && !isUnique) {
                moveContent(entry.getPath(), child(to, name));
                continue;
            }
            boolean isHidden = name.startsWith("_") || name.startsWith(".");
            String prefix = (isHidden ? "_" : "") + file.getName() + "-";
            Path target = child(to, isUnique ? name : prefix + name);
            if (!fileSystem.mkdirs(to) || fileSystem.exists(target) || !fileSystem.rename(entry.getPath(), target)) {
                throw new JobException(user.name() + " wrote " + name + ", which cannot be moved to " + target);
            }
        }
    }
}
