/** What text outputs share: printing a row's values, and a buffered file that encodes and compresses the records. */
package dev.mapwright.runtime.output.text;
