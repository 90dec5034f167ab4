package dev.mapwright.bench.data;

import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every data set. At scale 1 the large ones are about 500 MB. */
public final class Tables {
    private static final String LINE = "line string";
    private static final String EVENT_COLUMNS =
            "id bigint, visitor bigint, country string, shop int, product int, cents bigint, score double, seen timestamp, url string";
    private static final Lines EVENT_LINES = new Lines(5_000_000, Sources::events);
    private static final int WIDTH = 200;

    public static final Table TWO_LINES = new Table(
            "two_lines",
            Format.LINES,
            LINE,
            (folder, _) ->
                    Files.writeString(folder.resolve("part-1"), "the quick brown fox\njumps over the lazy dog\n"));
    public static final Table WORDS =
            new Table("words", Format.LINES, LINE, new Lines(6_400_000, _ -> Sources.prose('a', 26, 5, 76)));
    public static final Table CHINESE =
            new Table("chinese", Format.LINES, LINE, new Lines(6_400_000, _ -> Sources.prose('一', 5000, 2, 32)));
    public static final Table PAIRS =
            tabs("pairs", "visitor string, page bigint", new Lines(20_000_000, Sources::pairs));
    public static final Table RECORDS = tabs(
            "records",
            "key string, value string",
            new Lines(5_000_000, _ -> (line, _, random) -> Sources.record(line, random)));
    public static final Table LINKS =
            tabs("links", "page bigint, target bigint", new Lines(Sources.LINKS, Sources::links));
    public static final Table LONG_KEYS =
            tabs("long_keys", "path string, cents bigint", new Lines(2_000_000, Sources::longKeys));
    public static final Table WIDE = tabs(
            "wide",
            IntStream.rangeClosed(1, WIDTH)
                    .mapToObj(column -> "c" + column + " int")
                    .collect(Collectors.joining(", ")),
            new Lines(500_000, _ -> (line, _, random) -> Sources.wide(line, random, WIDTH)));
    public static final Table PRODUCTS = tabs(
            "products",
            "product int, title string",
            new Lines(
                    Sources.PRODUCTS,
                    _ -> (line, index, random) ->
                            Sources.letters(line.append(index).append('\t'), random, 20)));
    public static final Table VISITORS = tabs(
            "visitors",
            "visitor bigint, email string",
            new Lines(
                    Sources.VISITORS,
                    _ -> (line, index, random) -> Sources.letters(
                                    line.append(index).append('\t'), random, 12)
                            .append("@mail.example")));

    public static final Table EVENTS = tabs("events", EVENT_COLUMNS, EVENT_LINES);
    /** Eight files, because one gzip file can only be read by one core. */
    public static final Table EVENTS_GZIP =
            tabs("events_gzip", EVENT_COLUMNS, (folder, data) -> EVENT_LINES.write(folder, data, 8, true));

    public static final Table EVENTS_SMALL = tabs(
            "events_small",
            EVENT_COLUMNS,
            (folder, data) -> EVENT_LINES.write(folder, data, data.scaled(10_000), false));
    /** The same files as {@link #EVENTS}, seen as whole lines. */
    public static final Table EVENT_TEXT = new Table(EVENTS.name(), Format.LINES, LINE, EVENT_LINES);

    public static final Table LINEITEM = tpch(
            TpchTable.LINE_ITEM,
            "l_orderkey bigint, l_partkey bigint, l_suppkey bigint, l_linenumber int, l_quantity decimal(15,2), "
                    + "l_extendedprice decimal(15,2), l_discount decimal(15,2), l_tax decimal(15,2), l_returnflag string, "
                    + "l_linestatus string, l_shipdate date, l_commitdate date, l_receiptdate date, l_shipinstruct string, "
                    + "l_shipmode string, l_comment string");
    public static final Table ORDERS = tpch(
            TpchTable.ORDERS,
            "o_orderkey bigint, o_custkey bigint, o_orderstatus string, o_totalprice decimal(15,2), o_orderdate date, "
                    + "o_orderpriority string, o_clerk string, o_shippriority int, o_comment string");
    public static final Table CUSTOMER = tpch(
            TpchTable.CUSTOMER,
            "c_custkey bigint, c_name string, c_address string, c_nationkey bigint, c_phone string, "
                    + "c_acctbal decimal(15,2), c_mktsegment string, c_comment string");

    private Tables() {}

    /** The rows of {@link #EVENTS} in another format. */
    public static Table eventsAs(Format format) {
        String name = format.name().toLowerCase(Locale.ROOT);
        return new Table(
                "events_" + name,
                format,
                EVENT_COLUMNS,
                (folder, data) -> Conversions.convertEvents(
                        data.folderOf(EVENTS).resolve("part-1"), format, folder.resolve("part-1." + name)));
    }

    private static Table tabs(String name, String columns, Table.Maker maker) {
        return new Table(name, Format.TABS, columns, maker);
    }

    private static Table tpch(TpchTable<?> table, String columns) {
        return new Table(table.getTableName(), Format.PIPES, columns, (folder, data) -> {
            try (Writer writer = Files.newBufferedWriter(folder.resolve("part-1"))) {
                for (TpchEntity row : table.createGenerator(data.scale(), 1, 1)) {
                    String line = row.toLine();
                    // Less the closing separator, which would be one more column to Spark.
                    writer.append(line, 0, line.length() - 1).append('\n');
                }
            }
        });
    }
}
