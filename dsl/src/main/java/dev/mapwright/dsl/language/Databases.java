package dev.mapwright.dsl.language;

import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The keys that reading and writing a database share. */
final class Databases {
    private Databases() {}

    static List<Key> keys(Key... own) {
        return Stream.concat(
                        Stream.of(
                                Key.required(
                                        "url", new Shape.Text(Shape.Meaning.URL), "The JDBC URL, without a password."),
                                Key.optional("user", Shape.TEMPLATE, "The user to log in as.")
                                        .alsoCalled("username"),
                                Key.optional(
                                        "password_env",
                                        new Shape.Matching(
                                                "[A-Za-z_][A-Za-z0-9_]*", "the name of an environment variable"),
                                        "The environment variable that holds the password when the job is submitted.")),
                        Stream.of(own))
                .toList();
    }
}
