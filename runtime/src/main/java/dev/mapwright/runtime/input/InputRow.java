package dev.mapwright.runtime.input;

import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.value.Utf8;

/** A row of an input, which also knows where it came from. Only text formats are asked for these four fields. */
public interface InputRow extends Row {
    /** {@code _file}: the file's name. */
    Utf8 file();

    /** {@code _path}: the file's whole path. */
    Utf8 path();

    /** {@code _offset}: where the record starts in the file, in bytes. */
    long offset();

    /** {@code _record}: the record's whole text. */
    Utf8 record();
}
