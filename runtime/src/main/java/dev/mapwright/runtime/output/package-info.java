/** What every output format provides, and how a task writes rows to its outputs and their routes. */
package dev.mapwright.runtime.output;
