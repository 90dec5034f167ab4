/** Functions on Java's regular expressions. They match on the bytes where they can, and stop a match that runs away. */
package dev.mapwright.runtime.function.regex;
