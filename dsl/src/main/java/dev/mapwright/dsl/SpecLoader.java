package dev.mapwright.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.dsl.catalog.Catalog;
import dev.mapwright.dsl.check.SpecChecker;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.language.SpecShape;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Scalar;
import dev.mapwright.dsl.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads and checks specs. It reads no data and runs no user code. */
public final class SpecLoader {
    private final Catalog catalog;

    public SpecLoader(Catalog catalog) {
        this.catalog = catalog;
    }

    public LoadedSpec load(Path file) {
        String name = file.toString();
        SourceFile unread = new SourceFile(name, "");
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                return refused(
                        unread,
                        Code.LIMIT_EXCEEDED,
                        "the spec is larger than " + Limits.FILE_BYTES / 1024 + " KB",
                        "split it into several specs, and keep data in files of its own");
            }
            return decode(name, bytes);
        } catch (NoSuchFileException _) {
            return refused(unread, Code.UNREADABLE_SPEC, "there is no such file", "check the path");
        } catch (IOException failure) {
            return refused(
                    unread,
                    Code.UNREADABLE_SPEC,
                    "the spec cannot be read: "
                            + (failure instanceof AccessDeniedException ? "permission denied" : failure.getMessage()),
                    "name a file that you can read");
        }
    }

    private LoadedSpec decode(String name, byte[] bytes) {
        CharBuffer valid = CharBuffer.allocate(bytes.length);
        boolean isText =
                !UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), valid, true).isError();
        String text = valid.flip().toString();
        if (isText) {
            return load(name, text);
        }
        SourceFile source = new SourceFile(name, text);
        return refused(
                source,
                Code.UNREADABLE_SPEC,
                "the spec is not UTF-8 text from here on",
                "save it with the UTF-8 encoding");
    }

    /** Takes the path to show in diagnostics, whose last name is also the spec's default name. */
    public LoadedSpec load(String name, String text) {
        Diagnostics diagnostics = new Diagnostics(new SourceFile(name, text));
        Scalar root = new Scalar(Range.START, "a spec", Scalar.Style.PLAIN);
        Optional<Spec> spec = new ShapeChecker(diagnostics).check(YamlReader.read(diagnostics), SpecShape.spec(), root)
                        instanceof Mapping document
                ? new SpecChecker(diagnostics, catalog, document).check()
                : Optional.empty();
        return new LoadedSpec(diagnostics.source(), spec, diagnostics.sorted());
    }

    /** Takes as much of the text as could be read. */
    private static LoadedSpec refused(SourceFile source, Code code, String message, String hint) {
        Range end = new Range(source.length(), source.length());
        return new LoadedSpec(source, Optional.empty(), List.of(new Diagnostic(source, end, code, message, hint)));
    }
}
