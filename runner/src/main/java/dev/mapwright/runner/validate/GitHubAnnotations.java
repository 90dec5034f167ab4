package dev.mapwright.runner.validate;

import dev.mapwright.dsl.diagnostic.Diagnostic;

/** Findings as workflow commands, which GitHub Actions shows beside a pull request's lines. */
final class GitHubAnnotations {
    private GitHubAnnotations() {}

    static String command(Diagnostic finding) {
        // GitHub takes columns only within one line, and includes the last.
        String extent = finding.endLine() > finding.line()
                ? ",endLine=" + finding.endLine()
                : ",col=" + finding.column() + ",endColumn=" + Math.max(finding.column(), finding.endColumn() - 1);
        return "::" + finding.code().severity().label() + " file="
                + property(finding.source().name()) + ",line=" + finding.line() + extent + ",title="
                + finding.code().id() + "::" + data(finding.message() + "\nhint: " + finding.hint()) + "\n";
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
