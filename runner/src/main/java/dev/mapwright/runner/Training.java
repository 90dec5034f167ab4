package dev.mapwright.runner;

import dev.mapwright.runner.cli.MapwrightCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small run of the usual commands, from which the launcher has the JDK record an ahead-of-time cache. */
public final class Training {
    private static final String SPEC = """
            params:
              data: {}
              out: {}
              least: {type: int, default: 1}
            input:
              path: ${data}
              format: delimited
              header: true
              fields: {text: string, day: date, price: "decimal(8,2)"}
            map:
              - filter: year(day) > 2000 and matches(text, '[a-z]')
              - explode:
                  word: words(lower(text))
            reduce:
              - group:
                  by: [word]
                  aggregate:
                    rows: count()
                    total: sum(price * 2)
              - filter: rows >= $least
              - sort: [rows desc]
            reducers: 2
            output:
              path: ${out}
            """;

    private Training() {}

    /** Takes an empty folder to work in. */
    static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Path data = Files.writeString(
                folder.resolve("data.txt"),
                "text\tday\tprice\n" + "To be or not to be\t2027-01-01\t1.50\n".repeat(100));
        String spec = Files.writeString(folder.resolve("job.yaml"), SPEC).toString();
        String wrong = Files.writeString(folder.resolve("wrong.yaml"), "input: {pth: in}\nmap: [{filter: lin > 1}]\n")
                .toString();
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        MapwrightCommand.execute(nowhere, nowhere, "validate", spec, wrong);
        MapwrightCommand.execute(
                nowhere,
                nowhere,
                "generate",
                spec,
                "-o",
                folder.resolve("project").toString());
        int status = 0;
        // The second time, the compiled job comes from the cache.
        for (int time = 0; time < 2; time++) {
            status |= MapwrightCommand.execute(
                    nowhere,
                    nowhere,
                    "run",
                    spec,
                    "--local",
                    "--overwrite",
                    "-p",
                    "data=" + data,
                    "-p",
                    "out=" + folder.resolve("out"));
        }
        System.exit(status);
    }
}
