package dev.mapwright.bench.spark;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/**
 * Runs SQL on local Spark and writes the last statement's rows to {@code out}. The arguments are the output's format,
 * the column that names folders (or nothing), a SequenceFile to offer as a view (or nothing), then the statements.
 */
public final class SparkMain {
    private SparkMain() {}

    public static void main(String[] arguments) throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .master("local[*]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.log.level", "WARN")
                .config("spark.sql.session.timeZone", "UTC")
                .config(
                        "spark.sql.shuffle.partitions",
                        2L * Runtime.getRuntime().availableProcessors())
                .getOrCreate()) {
            if (!arguments[2].isEmpty()) {
                offerSequenceFile(spark, arguments[2]);
            }
            for (int index = 3; index < arguments.length - 1; index++) {
                spark.sql(arguments[index]);
            }
            write(spark.sql(arguments[arguments.length - 1]), arguments[0], arguments[1]);
        }
    }

    private static void offerSequenceFile(SparkSession spark, String name) {
        var pairs = spark.sparkContext()
                .sequenceFile(name, LongWritable.class, Text.class)
                .toJavaRDD()
                .map(pair -> new Tuple2<>(pair._1().get(), pair._2().toString()));
        spark.createDataset(pairs.rdd(), Encoders.tuple(Encoders.LONG(), Encoders.STRING()))
                .toDF("id", "line")
                .createOrReplaceTempView(name);
    }

    private static void write(Dataset<Row> rows, String format, String folderColumn) {
        DataFrameWriter<Row> writer = rows.write().option("timestampFormat", "yyyy-MM-dd HH:mm:ss");
        if (!folderColumn.isEmpty()) {
            writer = writer.partitionBy(folderColumn);
        }
        switch (format) {
            case "LINES" -> writer.text("out");
            case "TABS" -> writer.option("sep", "\t").option("quote", "").csv("out");
            case "CSV" -> writer.option("header", true).csv("out");
            case "JSONL" -> writer.json("out");
            case "PARQUET" -> writer.option("compression", "snappy").parquet("out");
            case "AVRO" -> writer.option("compression", "snappy").format("avro").save("out");
            case "SEQUENCE" ->
                rows.javaRDD()
                        .mapToPair(row -> new Tuple2<>(new LongWritable(row.getLong(0)), new Text(row.getString(1))))
                        .saveAsNewAPIHadoopFile("out", LongWritable.class, Text.class, SequenceFileOutputFormat.class);
            default -> throw new IllegalArgumentException("Spark is not set up to write " + format);
        }
    }
}
