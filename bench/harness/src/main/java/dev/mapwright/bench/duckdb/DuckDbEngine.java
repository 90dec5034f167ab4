package dev.mapwright.bench.duckdb;

import dev.mapwright.bench.data.Table;
import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Gives DuckDB a view of each table, and copies the workload's query to files. */
public final class DuckDbEngine implements Engine {
    @Override
    public String name() {
        return "duckdb";
    }

    @Override
    public boolean supports(Workload workload) {
        return !workload.duckDb().isEmpty()
                && DuckDbSql.knows(workload.output())
                && workload.tables().stream().map(Table::format).allMatch(DuckDbSql::knows);
    }

    @Override
    public ProcessBuilder process(Workload workload, Setting setting) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                DuckDbMain.class.getName(),
                "SET temp_directory = 'scratch/duckdb'",
                "SET preserve_insertion_order = " + workload.isOrdered()));
        if (!setting.heap().isEmpty()) {
            arguments.add("SET memory_limit = '" + setting.heap() + "iB'");
        }
        for (Table table : workload.tables()) {
            arguments.add("CREATE VIEW %s AS FROM %s"
                    .formatted(
                            table.name(), DuckDbSql.reader(table.name() + "/part-*", table.format(), table.columns())));
        }
        arguments.addAll(workload.duckDb());
        String query = arguments.removeLast();
        String options = DuckDbSql.writerOptions(workload.output());
        if (workload.isOrdered()) {
            Files.createDirectories(setting.data().output());
            arguments.add("COPY (%s) TO 'out/part' (%s)".formatted(query, options));
        } else {
            String layout =
                    workload.folderColumn().isEmpty() ? "PER_THREAD_OUTPUT" : "PARTITION_BY " + workload.folderColumn();
            arguments.add("COPY (%s) TO 'out' (%s, %s)".formatted(query, options, layout));
        }
        return setting.java("harness", "duckdb", arguments);
    }
}
