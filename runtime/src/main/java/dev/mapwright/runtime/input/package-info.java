/** What every input format provides: splits, and for each split a cursor over blocks of rows. */
package dev.mapwright.runtime.input;
