package dev.mapwright.runner.validate;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.shape.JsonTree;
import java.util.List;
import java.util.Map;

/** The ways to write findings. */
public enum ReportFormat {
    TEXT,
    JSON,
    GITHUB,
    SARIF;

    public String write(List<Diagnostic> findings) {
        return switch (this) {
            case TEXT -> findings.stream().map(Diagnostic::render).collect(joining());
            case JSON ->
                JsonText.of(Map.of(
                        "diagnostics", findings.stream().map(ReportFormat::json).toList()));
            case GITHUB -> findings.stream().map(GitHubAnnotations::command).collect(joining());
            case SARIF -> JsonText.of(Sarif.log(findings));
        };
    }

    private static Map<String, Object> json(Diagnostic finding) {
        return JsonTree.object(
                "file", finding.source().name(),
                "line", finding.line(),
                "column", finding.column(),
                "severity", finding.code().severity().label(),
                "code", finding.code().id(),
                "message", finding.message(),
                "hint", finding.hint());
    }
}
