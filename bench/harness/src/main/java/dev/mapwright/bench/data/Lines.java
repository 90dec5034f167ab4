package dev.mapwright.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;

/** Writes seeded lines of text; {@code count} is their number at scale 1. */
record Lines(int count, Function<DataFolder, Source> sources) implements Table.Maker {
    @FunctionalInterface
    interface Source {
        void append(StringBuilder line, int index, SplittableRandom random);
    }

    @Override
    public void make(Path folder, DataFolder data) throws IOException {
        write(folder, data, 1, false);
    }

    void write(Path folder, DataFolder data, int files, boolean gzip) throws IOException {
        Source source = sources.apply(data);
        SplittableRandom random = new SplittableRandom(count);
        StringBuilder line = new StringBuilder();
        long total = data.scaled(count);
        int index = 0;
        for (int file = 1; file <= files; file++) {
            Path path = folder.resolve("part-" + file + (gzip ? ".gz" : ""));
            try (OutputStream bytes = Files.newOutputStream(path);
                    Writer writer = new BufferedWriter(
                            new OutputStreamWriter(gzip ? new GZIPOutputStream(bytes, 1 << 16) : bytes, UTF_8))) {
                while (index < total * file / files) {
                    line.setLength(0);
                    source.append(line, index++, random);
                    writer.append(line.append('\n'));
                }
            }
        }
    }
}
