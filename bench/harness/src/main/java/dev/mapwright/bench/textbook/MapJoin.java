package dev.mapwright.bench.textbook;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;

/** Each mapper holds the products in a hash map. */
public final class MapJoin extends FieldsMapper<Text, NullWritable> {
    private final Map<String, String> titles = new HashMap<>();
    private final Text row = new Text();

    static void main() throws Exception {
        Jobs.runMapOnly(Jobs.create("events", "out", MapJoin.class, Text.class, NullWritable.class));
    }

    @Override
    protected void setup(Context context) throws IOException {
        try (Stream<String> lines = Files.lines(Path.of("products/part-1"))) {
            lines.map(line -> line.split("\t", 2)).forEach(fields -> titles.put(fields[0], fields[1]));
        }
    }

    @Override
    void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
        String title = titles.get(Event.PRODUCT.of(fields));
        if (title != null) {
            row.set(Event.ID.of(fields) + "\t" + Event.CENTS.of(fields) + "\t" + title);
            context.write(row, NullWritable.get());
        }
    }
}
