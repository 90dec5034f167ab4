package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.value.FieldType;
import java.sql.Types;

/** What a column holds, as far as checking and binding a value need to know. */
enum ColumnKind {
    TEXT,
    WHOLE,
    DECIMAL,
    /** SQLite's numeric affinity: a long if the value is one, and otherwise a double. */
    WHOLE_OR_DOUBLE,
    /** The same affinity, when it is given text. */
    TEXT_UNLESS_NUMBER,
    FLOAT,
    DOUBLE,
    BOOL,
    DATE,
    TIMESTAMP,
    TIME,
    BINARY,
    ARRAY,
    /** A column of SQLite that keeps any value as it is given. */
    ANY,
    /** A type such as uuid or json, which the database reads from text. */
    OTHER;

    static ColumnKind of(FieldType type) {
        return switch (type.kind()) {
            case STRING, LIST -> TEXT;
            case INT, LONG -> WHOLE;
            case DOUBLE -> DOUBLE;
            case DECIMAL -> DECIMAL;
            case BOOL -> BOOL;
            case DATE -> DATE;
            case TIMESTAMP -> TIMESTAMP;
            case BYTES -> BINARY;
        };
    }

    static ColumnKind ofJdbcType(int type) {
        return switch (type) {
            case Types.CHAR,
                    Types.VARCHAR,
                    Types.LONGVARCHAR,
                    Types.NCHAR,
                    Types.NVARCHAR,
                    Types.LONGNVARCHAR,
                    Types.CLOB,
                    Types.NCLOB -> TEXT;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> WHOLE;
            case Types.DECIMAL, Types.NUMERIC -> DECIMAL;
            case Types.REAL -> FLOAT;
            case Types.FLOAT, Types.DOUBLE -> DOUBLE;
            case Types.BIT, Types.BOOLEAN -> BOOL;
            case Types.DATE -> DATE;
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> TIMESTAMP;
            case Types.TIME, Types.TIME_WITH_TIMEZONE -> TIME;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BINARY;
            case Types.ARRAY -> ARRAY;
            default -> OTHER;
        };
    }

    boolean isNumber() {
        return this == WHOLE || this == DECIMAL || this == WHOLE_OR_DOUBLE || this == FLOAT || this == DOUBLE;
    }

    boolean isDateOrTimestamp() {
        return this == DATE || this == TIMESTAMP;
    }
}
