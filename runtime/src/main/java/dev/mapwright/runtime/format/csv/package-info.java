/** CSV as RFC 4180 has it, in and out. Input is split exactly, also where quotes hold line breaks. */
package dev.mapwright.runtime.format.csv;
