/**
 * The aggregates. Each is a state for every group, with ways to add a value, merge another state and finish. Those
 * whose state would grow with the group are instead fed the group's values in order.
 */
package dev.mapwright.runtime.aggregate;
