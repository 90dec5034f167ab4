package dev.mapwright.runner.validate;

import static dev.mapwright.dsl.shape.JsonTree.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import java.io.File;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Findings as a SARIF 2.1.0 log, for code scanning. */
final class Sarif {
    private Sarif() {}

    static Map<String, Object> log(List<Diagnostic> findings) {
        Map<String, Object> driver = object(
                "name",
                "Mapwright",
                "rules",
                Stream.of(Code.values()).map(Sarif::rule).toList());
        Optional.ofNullable(Sarif.class.getPackage().getImplementationVersion())
                .ifPresent(version -> driver.put("version", version));
        Map<String, Object> run = object(
                "tool", object("driver", driver),
                "columnKind", "unicodeCodePoints",
                "newlineSequences", List.of("\r\n", "\n", "\r"),
                "results", findings.stream().map(Sarif::result).toList());
        return object(
                "$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
                "version", "2.1.0",
                "runs", List.of(run));
    }

    private static Map<String, Object> rule(Code code) {
        return object(
                "id", code.id(),
                "shortDescription", message(code.summary()),
                "fullDescription", message(code.summary()),
                "help", message(code.summary() + " See " + code.id() + " in Mapwright's docs/diagnostics.md."),
                "defaultConfiguration", object("level", code.severity().label()));
    }

    @SuppressWarnings("EnumOrdinal") // The log lists its rules in that order.
    private static Map<String, Object> result(Diagnostic finding) {
        Map<String, Object> region = object(
                "startLine", finding.line(),
                "startColumn", finding.column(),
                "endLine", finding.endLine(),
                "endColumn", finding.endColumn());
        return object(
                "ruleId", finding.code().id(),
                "ruleIndex", finding.code().ordinal(),
                "level", finding.code().severity().label(),
                "message", message(finding.message() + "\nhint: " + finding.hint()),
                "locations",
                        List.of(object(
                                "physicalLocation",
                                object(
                                        "artifactLocation",
                                        object("uri", uri(finding.source().name())),
                                        "region",
                                        region))));
    }

    /** In a message, single braces would be placeholders, and brackets before a parenthesis a link. */
    private static Map<String, Object> message(String text) {
        String braced = text.replace("{", "{{").replace("}", "}}");
        return object("text", braced.contains("](") ? braced.replaceAll("[\\\\\\[\\]]", "\\\\$0") : braced);
    }

    /** A relative path stays relative, so that a code host finds it in the repository. */
    private static String uri(String file) {
        Path path = Path.of(file);
        return path.isAbsolute()
                ? path.toUri().toASCIIString()
                : Stream.of(file.replace(File.separatorChar, '/').split("/"))
                        .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"))
                        .collect(joining("/"));
    }
}
