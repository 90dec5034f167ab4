/** Staging outputs where no reader looks, and making them appear whole, or not at all, once a run has succeeded. */
package dev.mapwright.runtime.publish;
