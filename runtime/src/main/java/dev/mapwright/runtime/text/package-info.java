/**
 * Values as text: strict parsers that never round, and printers whose output they read back. Neither the machine's
 * locale and zone nor its version of Java changes a result. Arrays need the padding that {@code Bytes} describes.
 */
package dev.mapwright.runtime.text;
