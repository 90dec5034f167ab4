/** What a spec will do on Hadoop, told without running it: as text, as a Mermaid graph, or as one HTML page. */
package dev.mapwright.runner.explain;
