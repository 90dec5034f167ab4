package dev.mapwright.dsl.model;

/** The line of the spec that something comes from, and what it says there, for comments and messages. */
public record Origin(int line, String text) {}
