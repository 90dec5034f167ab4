/** Rewrites of a stage's steps that save a shuffle and give the same rows. */
package dev.mapwright.codegen.rewrite;
