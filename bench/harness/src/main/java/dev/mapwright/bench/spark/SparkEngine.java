package dev.mapwright.bench.spark;

import dev.mapwright.bench.data.Format;
import dev.mapwright.bench.data.Table;
import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Gives Spark a typed view of each table, so that it infers nothing, and the workload's SQL. */
public final class SparkEngine implements Engine {
    private static final List<String> OPENED_PACKAGES = List.of(
            "java.lang",
            "java.lang.invoke",
            "java.lang.reflect",
            "java.io",
            "java.net",
            "java.nio",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "jdk.internal.ref",
            "sun.nio.ch",
            "sun.nio.cs",
            "sun.util.calendar");

    @Override
    public String name() {
        return "spark";
    }

    @Override
    public boolean supports(Workload workload) {
        return !workload.spark().isEmpty();
    }

    @Override
    public ProcessBuilder process(Workload workload, Setting setting) throws IOException {
        List<String> arguments = new ArrayList<>();
        OPENED_PACKAGES.forEach(name -> arguments.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        arguments.addAll(List.of(
                "--add-modules=jdk.incubator.vector",
                "-Dio.netty.tryReflectionSetAccessible=true",
                "dev.mapwright.bench.spark.SparkMain",
                workload.output().name(),
                workload.folderColumn()));
        Table first = workload.tables().getFirst();
        if (first.format() == Format.SEQUENCE) {
            arguments.add(first.name());
        } else {
            arguments.add("");
            workload.tables().forEach(table -> arguments.add(view(table)));
        }
        arguments.addAll(workload.spark());
        ProcessBuilder process = setting.java("spark", "", arguments);
        process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        return process;
    }

    private static String view(Table table) {
        String source = switch (table.format()) {
            case LINES -> "text OPTIONS (";
            case TABS -> "csv OPTIONS (sep '\t', quote '', ";
            case PIPES -> "csv OPTIONS (sep '|', quote '', ";
            case CSV -> "csv OPTIONS (header true, escape '\"', ";
            case JSONL -> "json OPTIONS (";
            case PARQUET -> "parquet OPTIONS (";
            case AVRO -> "avro OPTIONS (";
            case SEQUENCE -> throw new IllegalArgumentException("Spark SQL cannot read a SequenceFile");
        };
        return "CREATE TEMPORARY VIEW %s (%s) USING %spath '%s', timestampFormat 'yyyy-MM-dd HH:mm:ss')"
                .formatted(table.name(), table.columns(), source, table.name());
    }
}
