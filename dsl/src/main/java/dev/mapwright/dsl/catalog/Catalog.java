package dev.mapwright.dsl.catalog;

import dev.mapwright.dsl.model.Type;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** The built-in functions. Each check returns a constant's problem in words for the user, if it has one. */
public interface Catalog {
    /** Each function's overloads, from the narrowest numbers to the widest, by name in alphabetical order. */
    SortedMap<String, List<Signature>> functions();

    /** Checks a constant for a parameter with a role such as regex. */
    Optional<String> problemWith(Signature.Role role, String constant);

    Optional<String> problemWithReplacement(String regex, String replacement);

    Optional<String> problemWithFormat(String pattern, List<Type> arguments);

    /** Checks that a text can be read as a type. */
    Optional<String> problemReading(Type type, String text);

    /** The number of groups in a valid regex. */
    int groupCount(String regex);
}
