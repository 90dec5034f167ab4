package dev.mapwright.runner.testing;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** A user's functions that go wrong on purpose. */
public final class Faults {
    /** The start of a spec that uses them. */
    public static final String DECLARED = """
            jars: [faults.jar]
            functions:
              stall: {method: com.acme.Faults.stall, args: [long, string], returns: long}
              unlucky: {method: com.acme.Faults.unlucky, args: [long], returns: long}
            """;

    private Faults() {}

    public static void writeJar(Path folder) throws IOException {
        UserJar.write(folder.resolve("faults.jar"), "com.acme.Faults", """
                package com.acme;
                public class Faults {
                    static final String COMMAND = System.getProperty("sun.java.command");
                    static int calls;

                    /** Makes a file, and never returns, whatever is done to its thread. */
                    public static long stall(long n, String file) {
                        try {
                            new java.io.File(file).createNewFile();
                        } catch (java.io.IOException failure) {
                            throw new java.io.UncheckedIOException(failure);
                        }
                        return forEver();
                    }

                    /** Well into its first attempt, a job's first task dies, and its second mapper hangs. */
                    public static long unlucky(long n) {
                        if (++calls == 5_000) {
                            if (COMMAND.contains("_000000_0 ")) {
                                Runtime.getRuntime().halt(9);
                            } else if (COMMAND.contains("_m_000001_0 ")) {
                                return forEver();
                            }
                        }
                        return n;
                    }

                    static long forEver() {
                        while (true) {
                            Thread.interrupted();
                            java.util.concurrent.locks.LockSupport.park();
                        }
                    }
                }""");
    }

    /** The numbers from 0, one on each line. */
    public static String numbers(int count) {
        return IntStream.range(0, count).mapToObj(number -> number + "\n").collect(joining());
    }
}
