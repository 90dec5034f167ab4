/**
 * Tables and queries of a database. Reads stream, in ranges of a key. Writes go to a staging table under their task
 * attempt's number, and one transaction moves those of committed attempts. A {@code Dialect} holds what differs.
 */
package dev.mapwright.runtime.format.jdbc;
