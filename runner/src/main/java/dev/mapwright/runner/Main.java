package dev.mapwright.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runner.cli.MapwrightCommand;
import java.io.PrintWriter;

/** The entry point. Everything that the tool prints is UTF-8, whatever the locale. */
public final class Main {
    private Main() {}

    static void main(String[] arguments) {
        System.exit(MapwrightCommand.execute(
                new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments));
    }
}
