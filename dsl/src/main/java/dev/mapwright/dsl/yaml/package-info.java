/** Reads YAML into a tree that keeps scalars as written and knows where everything came from. */
package dev.mapwright.dsl.yaml;
