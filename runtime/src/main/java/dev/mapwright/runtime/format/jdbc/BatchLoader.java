package dev.mapwright.runtime.format.jdbc;

import java.io.IOException;
import java.sql.SQLException;

/** Gathers the cells of rows, and sends them to a staging table. */
interface BatchLoader extends CellWriter.Cells {
    void endRow() throws SQLException;

    /** Stores the rows so far, in a transaction of their own. */
    void flush() throws SQLException, IOException;
}
