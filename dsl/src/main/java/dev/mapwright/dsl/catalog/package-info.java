/** What the checker needs to know of the runtime: its functions, and what it accepts as constants. */
package dev.mapwright.dsl.catalog;
