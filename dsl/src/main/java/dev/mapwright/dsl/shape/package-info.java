/** How keys and values may be arranged. The checker, the JSON Schema and the reference are all made from these. */
package dev.mapwright.dsl.shape;
