/** What a reducer needs to look back, ahead and over a whole group without holding the group in memory. */
package dev.mapwright.runtime.window;
