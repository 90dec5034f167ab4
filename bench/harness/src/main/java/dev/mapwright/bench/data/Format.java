package dev.mapwright.bench.data;

/** How rows are laid out in files. {@code LINES} has one column; {@code TABS} and {@code PIPES} have no quoting. */
public enum Format {
    LINES,
    TABS,
    PIPES,
    CSV,
    JSONL,
    PARQUET,
    AVRO,
    SEQUENCE
}
