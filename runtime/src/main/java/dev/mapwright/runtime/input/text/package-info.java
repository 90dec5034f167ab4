/**
 * What all text inputs share. A file is decompressed and turned into UTF-8 ({@code TextContent}), cut into records
 * ({@code TextRecords}), and each record into fields that are parsed when asked for ({@code TextRows}). A piece of a
 * file is first narrowed to whole records, and then read as if it were all there is.
 */
package dev.mapwright.runtime.input.text;
