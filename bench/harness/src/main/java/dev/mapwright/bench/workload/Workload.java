package dev.mapwright.bench.workload;

import dev.mapwright.bench.data.Format;
import dev.mapwright.bench.data.Table;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something to time. It is declared by chaining the methods that return a workload, and not changed after that. */
public final class Workload {
    private final String name;
    private final List<Table> tables;
    private List<String> command = List.of();
    private List<String> textbook = List.of();
    private @Nullable String spark;
    private @Nullable String duckDb;
    private Format output = Format.TABS;
    private String folderColumn = "";
    private boolean ordered;
    private @Nullable String packagedSpec;
    private Set<Integer> approximate = Set.of();

    /** A job whose spec is {@code specs/NAME.yaml}. */
    Workload(String name, Table... tables) {
        this.name = name;
        this.tables = List.of(tables);
    }

    /** Times a command of Mapwright's other than {@code run}. It has no rows to check. */
    Workload command(String... arguments) {
        command = List.of(arguments);
        return this;
    }

    public List<String> command() {
        return command;
    }

    /** Times the jar that is packaged from another workload's spec. */
    Workload packagedFrom(String spec) {
        packagedSpec = spec;
        return this;
    }

    public Optional<String> packagedSpec() {
        return Optional.ofNullable(packagedSpec);
    }

    Workload textbook(Class<?> main, String... arguments) {
        textbook =
                Stream.concat(Stream.of(main.getName()), Stream.of(arguments)).toList();
        return this;
    }

    /** The textbook job's main class and arguments, or nothing. */
    public List<String> textbook() {
        return textbook;
    }

    /** SQL for both engines: statements with semicolons between them, of which the last gives the rows. */
    Workload sql(String statements) {
        return spark(statements).duckDb(statements);
    }

    Workload spark(String statements) {
        spark = statements;
        return this;
    }

    public List<String> spark() {
        return statements(spark);
    }

    Workload duckDb(String statements) {
        duckDb = statements;
        return this;
    }

    public List<String> duckDb() {
        return statements(duckDb);
    }

    Workload output(Format format) {
        output = format;
        return this;
    }

    public Format output() {
        return output;
    }

    /** Rows go to folders named {@code COLUMN=VALUE}. */
    Workload folderColumn(String column) {
        folderColumn = column;
        return this;
    }

    public String folderColumn() {
        return folderColumn;
    }

    Workload ordered() {
        ordered = true;
        return this;
    }

    public boolean isOrdered() {
        return ordered;
    }

    /** The output columns, from 1, that hold doubles and so need only agree within rounding. */
    Workload approximate(Integer... columns) {
        approximate = Set.of(columns);
        return this;
    }

    public Set<Integer> approximateColumns() {
        return approximate;
    }

    public String name() {
        return name;
    }

    public List<Table> tables() {
        return tables;
    }

    private static List<String> statements(@Nullable String sql) {
        return sql == null ? List.of() : List.of(sql.split(";", -1));
    }
}
