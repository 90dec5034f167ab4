package dev.mapwright.dsl;

import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.source.SourceFile;
import java.util.List;
import java.util.Optional;

/** The outcome of checking a spec: its findings and, if none is an error, its model. */
public record LoadedSpec(SourceFile source, Optional<Spec> spec, List<Diagnostic> diagnostics) {}
