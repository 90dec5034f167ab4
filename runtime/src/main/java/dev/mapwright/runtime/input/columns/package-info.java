/** What formats of separated columns share: cutting a record into cells, and finding fields by place or by header. */
package dev.mapwright.runtime.input.columns;
