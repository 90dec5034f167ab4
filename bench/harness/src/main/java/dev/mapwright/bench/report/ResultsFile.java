package dev.mapwright.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** The newest result for each series, workload and engine. */
public record ResultsFile(Path path) {
    private static final JsonMapper JSON = new JsonMapper();

    public List<Result> read() {
        return Files.exists(path) ? List.of(JSON.readValue(path, Result[].class)) : List.of();
    }

    public void add(Result result) throws IOException {
        List<Result> results = new ArrayList<>(read());
        results.removeIf(old -> old.series().equals(result.series())
                && old.workload().equals(result.workload())
                && old.engine().equals(result.engine()));
        results.add(result);
        Path unfinished = path.resolveSibling(path.getFileName() + ".unfinished");
        JSON.writeValue(unfinished, results);
        Files.move(unfinished, path, StandardCopyOption.ATOMIC_MOVE);
    }
}
