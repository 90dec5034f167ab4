package dev.mapwright.runner.build;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Diagnostic;
import java.util.List;

/** A spec has errors. */
public final class InvalidSpecException extends RuntimeException {
    private final List<Diagnostic> diagnostics;

    InvalidSpecException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::render).collect(joining()), null, false, false);
        this.diagnostics = diagnostics;
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
