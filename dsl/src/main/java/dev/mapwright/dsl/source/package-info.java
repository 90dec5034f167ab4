/** A spec's text, and places in it. Offsets and columns count code points. */
package dev.mapwright.dsl.source;
