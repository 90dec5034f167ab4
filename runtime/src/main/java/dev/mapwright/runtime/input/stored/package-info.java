/** What the readers of binary files share: the types that files store, and their exact conversion to declared ones. */
package dev.mapwright.runtime.input.stored;
