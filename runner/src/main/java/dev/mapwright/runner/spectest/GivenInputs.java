package dev.mapwright.runner.spectest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.stage.StageInputFormat;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.Job;

/** Points the inputs of jobs at what a test gives. */
final class GivenInputs {
    private final CheckedSpec spec;
    private final SpecTest test;
    private final Path folder;
    private final boolean isSpread;
    /** A stage that is read twice must see the same paths both times. */
    private final Map<String, Path> written = new HashMap<>();

    GivenInputs(CheckedSpec spec, SpecTest test, Path folder, boolean isSpread) {
        this.spec = spec;
        this.test = test;
        this.folder = folder;
        this.isSpread = isSpread;
    }

    void replaceIn(Job job) throws IOException {
        Map<String, Integer> seen = new HashMap<>();
        for (Input input : Input.allOf(job.getConfiguration())) {
            if (input.isStage()) {
                continue;
            }
            // A job lists a stage's inputs in order, each time that it reads the stage. The first gets the data.
            List<Source.External> sources = spec.spec().stages().stream()
                    .filter(stage -> stage.name().equals(input.name()))
                    .findFirst()
                    .orElseThrow()
                    .externalSources();
            if ((seen.merge(input.name(), 1, Integer::sum) - 1) % sources.size() != 0) {
                readRows(input, Files.createDirectories(folder.resolve("nothing")));
                continue;
            }
            SpecTest.Given given = requireNonNull(test.given().get(input.name()));
            Path data = written.get(input.name());
            if (data == null) {
                data = write(given, input, sources.getFirst());
                written.put(input.name(), data);
            }
            if (given instanceof SpecTest.GivenRows) {
                readRows(input, data);
            } else {
                readFiles(input, data);
            }
        }
    }

    private Path write(SpecTest.Given given, Input input, Source.External source) throws IOException {
        Path own = folder.resolve("input-" + (written.size() + 1));
        switch (given) {
            case SpecTest.GivenFile(String name) -> {
                Path file = spec.file().resolveSibling(name);
                if (!Files.exists(file)) {
                    throw new JobException("there is no file " + file + "; a test's file is relative to its spec");
                }
                return file.toRealPath();
            }
            case SpecTest.GivenTexts(Map<String, String> files) -> writeTexts(files, input, Files.createDirectory(own));
            case SpecTest.GivenRows(List<Map<String, String>> rows) ->
                writeRows(rows, input, source, Files.createDirectory(own));
        }
        return own;
    }

    private static void writeTexts(Map<String, String> files, Input input, Path own) throws IOException {
        Charset charset =
                input.find(TextRowInputFormat.ENCODING).map(Charset::forName).orElse(UTF_8);
        for (Map.Entry<String, String> text : files.entrySet()) {
            if (!charset.canEncode() || !charset.newEncoder().canEncode(text.getValue())) {
                throw new JobException("the given text cannot be written in the input's encoding, " + charset
                        + "; give a file instead, with {file: PATH}");
            }
            Path file = own.resolve(text.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, text.getValue(), charset);
        }
    }

    private void writeRows(List<Map<String, String>> rows, Input input, Source.External source, Path own)
            throws IOException {
        Schema schema = new Schema(input.find(RowInputFormat.FIELDS).orElseThrow().stream()
                .map(field -> Column.of(field.name(), field.type()))
                .toList());
        List<Bytes> records = new ArrayList<>();
        for (Map<String, String> row : rows) {
            Map<String, String> complete = new HashMap<>(row);
            source.fields().stream()
                    .map(Source.Declared::field)
                    .filter(field -> !field.isNullable())
                    .forEach(field -> complete.putIfAbsent(field.name(), ""));
            records.add(RowFiles.encode(schema, complete));
        }
        int perFile = isSpread ? Math.ceilDiv(rows.size(), Sandbox.SPREAD_TASKS) : rows.size();
        for (int start = 0; start < rows.size(); start += perFile) {
            RowFiles.write(
                    input.configuration(),
                    own.resolve("rows-" + start / perFile),
                    records.subList(start, Math.min(rows.size(), start + perFile)));
        }
    }

    private static void readRows(Input input, Path data) {
        input.setInputFormatClass(StageInputFormat.class);
        input.setInputPaths(List.of(data.toString()));
        input.setNumLinesPerSplit(0);
        input.setSplitPerFile(true);
    }

    /** A spec's {@code lines} and {@code per_file} come before a size, so they still hold. */
    private void readFiles(Input input, Path data) throws IOException {
        input.setInputPaths(List.of(data.toString()));
        if (isSpread) {
            long bytes = Files.isDirectory(data) ? FileUtil.getDU(data.toFile()) : Files.size(data);
            input.setMaxInputSplitSize(Math.max(1, Math.ceilDiv(bytes, Sandbox.SPREAD_TASKS)));
        }
    }
}
