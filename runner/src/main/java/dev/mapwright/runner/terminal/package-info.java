/** What the tool does differently when a person is watching. */
package dev.mapwright.runner.terminal;
