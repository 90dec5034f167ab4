/** The declarations of the spec language: its keys, formats, steps and aggregates, each with its description. */
package dev.mapwright.dsl.language;
