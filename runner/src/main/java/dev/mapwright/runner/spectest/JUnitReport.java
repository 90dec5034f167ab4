package dev.mapwright.runner.spectest;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Test results as the JUnit XML that CI systems show: a suite for each spec. */
public final class JUnitReport {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    /** Takes the results by the path of their spec. */
    public static void write(Map<String, List<TestResult>> results, Path file) throws IOException {
        StringWriter text = new StringWriter();
        try {
            new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(results);
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        Path parent = file.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        Files.writeString(file, text + "\n");
    }

    private void document(Map<String, List<TestResult>> results) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        startGroup(
                "testsuites",
                "mapwright",
                results.values().stream().flatMap(List::stream).toList());
        for (Map.Entry<String, List<TestResult>> suite : results.entrySet()) {
            startGroup("testsuite", suite.getKey(), suite.getValue());
            for (TestResult result : suite.getValue()) {
                testCase(suite.getKey(), result);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void startGroup(String element, String name, List<TestResult> results) throws XMLStreamException {
        start(element, name, results.stream().map(TestResult::time).reduce(Duration.ZERO, Duration::plus));
        attribute("tests", results.size());
        attribute(
                "failures",
                results.stream().filter(result -> !result.hasPassed()).count());
        attribute("errors", 0);
    }

    private void testCase(String spec, TestResult result) throws XMLStreamException {
        start("testcase", result.name(), result.time());
        attribute("classname", spec);
        attribute("file", spec);
        attribute("line", result.line());
        if (!result.hasPassed()) {
            xml.writeStartElement("failure");
            attribute("message", result.failure().getFirst());
            xml.writeCharacters(clean(String.join("\n", result.failure())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void start(String element, String name, Duration time) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        attribute("name", name);
        attribute("time", BigDecimal.valueOf(time.toMillis(), 3));
    }

    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, clean(value.toString()));
    }

    private static String clean(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
