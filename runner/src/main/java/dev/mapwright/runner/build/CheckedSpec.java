package dev.mapwright.runner.build;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.source.SourceFile;
import java.nio.file.Path;
import java.util.List;

/** A spec with no errors, and where it came from. */
public record CheckedSpec(Path file, SourceFile source, Spec spec, List<Diagnostic> warnings) {
    /** Throws {@link InvalidSpecException} if it has errors. */
    public static CheckedSpec load(Path file) {
        LoadedSpec loaded = DeepStack.call(() -> new SpecLoader(new RuntimeCatalog()).load(file));
        return new CheckedSpec(
                file,
                loaded.source(),
                loaded.spec().orElseThrow(() -> new InvalidSpecException(loaded.diagnostics())),
                loaded.diagnostics());
    }

    public JobSources generate() {
        return DeepStack.call(() -> JobSources.generate(spec));
    }

    /** The user's jars, which are relative to the spec. */
    public List<Path> jars() {
        return spec.userCode().jars().stream()
                .map(jar -> file.resolveSibling(jar.name()))
                .toList();
    }
}
