/** The syntax of expressions. Its ranges count code points in the expression's own text. */
package dev.mapwright.dsl.expression;
