package dev.mapwright.dsl.diagnostic;

import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Collects the findings about one spec: each once, and less the warnings that a comment allows. */
public final class Diagnostics {
    /** More than this many findings help nobody, and a hostile spec could make millions. */
    public static final int MAX_FINDINGS = 200;

    private static final Pattern ALLOW = Pattern.compile("#\\s*mapwright:\\s*allow\\s+([\\w, -]+)");

    private record Identity(Range range, Code code) {}

    private final SourceFile source;
    private final Map<Identity, Diagnostic> found = new LinkedHashMap<>();
    private final Map<Integer, Set<String>> allowedByLine = new HashMap<>();
    private boolean hasErrors;

    public Diagnostics(SourceFile source) {
        this.source = source;
    }

    public SourceFile source() {
        return source;
    }

    public void report(Code code, Range range, String message, String hint) {
        report(code, range, message, () -> hint);
    }

    /** For a hint that takes work to find. */
    public void report(Code code, Range range, String message, Supplier<String> hint) {
        boolean isError = code.severity() == Code.Severity.ERROR;
        boolean hasRoom = found.size() < MAX_FINDINGS || (isError && !hasErrors);
        hasErrors |= isError;
        if (hasRoom
                && (isError
                        || !allowedByLine
                                .computeIfAbsent(source.line(range.start()), this::allowedAt)
                                .contains(code.id()))) {
            found.computeIfAbsent(
                    new Identity(range, code), _ -> new Diagnostic(source, range, code, message, hint.get()));
        }
    }

    /** The codes in the line's own comment, and in the comment lines right above it. */
    private Set<String> allowedAt(int line) {
        Set<String> codes = new HashSet<>();
        for (int looked = line; looked >= 1; looked--) {
            String text = source.text(source.lineRange(looked));
            if (looked < line && !text.stripLeading().startsWith("#")) {
                break;
            }
            ALLOW.matcher(text)
                    .results()
                    .forEach(allow -> Collections.addAll(codes, allow.group(1).split("[, ]+")));
        }
        return codes;
    }

    /** Whether no further finding would be kept, so that none is worth any work. */
    public boolean isFull() {
        return hasErrors && found.size() >= MAX_FINDINGS;
    }

    public boolean hasErrors() {
        return hasErrors;
    }

    /** In the order of the text. */
    public List<Diagnostic> sorted() {
        return found.values().stream()
                .sorted(Comparator.comparingInt(finding -> finding.range().start()))
                .toList();
    }
}
