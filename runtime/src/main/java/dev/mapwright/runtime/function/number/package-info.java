/** Functions on numbers. They give the same bits on every machine, and never NaN, infinity or -0.0. */
package dev.mapwright.runtime.function.number;
