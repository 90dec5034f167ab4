package dev.mapwright.runtime.embedded;

import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;

/** Keeps each embedded task from reading the whole process table, for figures that would be the shared JVM's anyway. */
public final class NoProcessTree extends ResourceCalculatorProcessTree {
    public NoProcessTree(String root) {
        super(root);
    }

    @Override
    public void updateProcessTree() {}

    @Override
    public String getProcessTreeDump() {
        return "";
    }

    @Override
    public boolean checkPidPgrpidForMatch() {
        return true;
    }
}
