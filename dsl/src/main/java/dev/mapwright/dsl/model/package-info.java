/** A checked spec: every name resolved and every expression typed. */
package dev.mapwright.dsl.model;
