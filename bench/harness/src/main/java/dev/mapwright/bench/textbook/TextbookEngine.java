package dev.mapwright.bench.textbook;

import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;

/** Starts the workload's hand-written job. */
public final class TextbookEngine implements Engine {
    @Override
    public String name() {
        return "textbook";
    }

    @Override
    public boolean supports(Workload workload) {
        return !workload.textbook().isEmpty();
    }

    @Override
    public ProcessBuilder process(Workload workload, Setting setting) throws IOException {
        return setting.java("harness", "", workload.textbook());
    }
}
