/**
 * Turns a tree of the right shape into the model: resolves names, types expressions, and reports what is wrong. What has
 * been reported gets the error type, or opens the scope, so that checking goes on and nothing is reported twice.
 */
package dev.mapwright.dsl.check;
