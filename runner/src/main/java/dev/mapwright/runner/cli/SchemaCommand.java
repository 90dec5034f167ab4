package dev.mapwright.runner.cli;

import dev.mapwright.dsl.language.SpecShape;
import dev.mapwright.dsl.shape.JsonSchema;
import dev.mapwright.runner.validate.JsonText;
import picocli.CommandLine.Command;

/** {@code mapwright schema}. */
@Command(
        description = "Prints the JSON Schema of specs, with which editors complete and explain keys.",
        footer = "%nExample: mapwright schema > mapwright.schema.json")
final class SchemaCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(JsonText.of(JsonSchema.of("Mapwright spec", SpecShape.spec())));
        return 0;
    }
}
