/** Works out from data how a spec can read it, and writes that spec. A type is chosen only if it changes no value. */
package dev.mapwright.runner.init;
