/** The {@code whole-file} input: each file is one row. */
package dev.mapwright.runtime.format.wholefile;
