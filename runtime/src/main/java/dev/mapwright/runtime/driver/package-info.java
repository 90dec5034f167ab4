/** The client side of a run: its arguments, its jobs in order, and what it reports. Generated Drivers extend this. */
package dev.mapwright.runtime.driver;
