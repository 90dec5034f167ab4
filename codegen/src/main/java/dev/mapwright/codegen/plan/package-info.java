/** Cuts a spec's stages into Hadoop jobs, and works out which fields each job must read, shuffle and keep. */
package dev.mapwright.codegen.plan;
