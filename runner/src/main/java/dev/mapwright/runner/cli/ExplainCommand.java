package dev.mapwright.runner.cli;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.DeepStack;
import dev.mapwright.runner.explain.Outline;
import dev.mapwright.runner.explain.ReviewPage;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mapwright explain}. */
@Command(
        description = "Shows a spec's jobs, what they shuffle, and each step's fields. It reads no data.",
        footer = "%nExample: mapwright explain specs/word-count.yaml --format html > review.html")
final class ExplainCommand extends Subcommand {
    enum Form {
        TEXT,
        MERMAID,
        HTML
    }

    @Parameters(paramLabel = "SPEC", description = "The spec.")
    private Path file = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), mermaid, or html, which also shows the generated Java.")
    private Form form = Form.TEXT;

    @Override
    public Integer call() throws IOException {
        CheckedSpec spec = load(file);
        Outline outline = DeepStack.call(() -> Outline.of(spec.spec()));
        out().print(
                        switch (form) {
                            case TEXT -> outline.toText();
                            case MERMAID -> outline.toMermaid();
                            case HTML -> ReviewPage.of(outline, spec.source().text(), spec.generate());
                        });
        return 0;
    }
}
