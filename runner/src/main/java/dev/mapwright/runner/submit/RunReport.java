package dev.mapwright.runner.submit;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.task.Failures;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The JSON that {@code --report} writes. */
public final class RunReport {
    private RunReport() {}

    public static void write(RunResult result, Path file) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
            json.writeStartObject().writeStringProperty("status", result.failure() == null ? "succeeded" : "failed");
            if (result.failure() != null) {
                json.writeStringProperty("error", Failures.describe(result.failure()));
            }
            json.writeArrayPropertyStart("jobs");
            for (RunResult.JobResult job : result.jobs()) {
                json.writeStartObject()
                        .writeStringProperty("name", job.name())
                        .writeNumberProperty("splits", job.splits())
                        .writeNumberProperty("reducers", job.reducers())
                        .writeEndObject();
            }
            json.writeEndArray()
                    .writeObjectPropertyStart("records")
                    .writeNumberProperty("read", result.totals().read())
                    .writeNumberProperty("written", result.written())
                    .writeNumberProperty("bad", result.totals().bad())
                    .writeEndObject()
                    .writeObjectPropertyStart("counters");
            result.totals().counters().forEach((name, count) -> json.writeNumberProperty(name, count.longValue()));
            json.writeEndObject().writeEndObject();
        }
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Files.writeString(file, text + "\n");
    }
}
