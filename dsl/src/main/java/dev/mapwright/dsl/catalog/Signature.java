package dev.mapwright.dsl.catalog;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.model.Type;
import java.util.List;
import java.util.stream.Stream;

/**
 * One overload of a function, and the Java method behind it.
 *
 * @param result a type's name, or {@code decimal}, {@code rounded} or {@code list<T>} for one that follows the arguments
 */
public record Signature(
        String name, List<Parameter> parameters, String result, JavaMethod method, String description, String example) {
    /** What a parameter takes, besides a plain type. */
    public enum Role {
        VALUE(""),
        REGEX("regex"),
        REPLACEMENT("replacement"),
        JSON_PATH("json_path"),
        TIME_PATTERN("time_pattern"),
        TIME_UNIT("time_unit"),
        PRINTF("printf"),
        POSITION("position"),
        GROUP("group"),
        ANY_DECIMAL("decimal"),
        ANY_LIST("list<T>"),
        ELEMENT("T"),
        REST("any...");

        private final String word;

        Role(String word) {
            this.word = word;
        }
    }

    /** A parameter. Its type is {@link Type#NULL} when its role allows many. */
    public record Parameter(String name, Role role, Type type) {
        static Parameter parse(String written) {
            String word = written.substring(written.indexOf(' ') + 1).replace("?", "");
            Role role = Stream.of(Role.values())
                    .filter(candidate -> candidate.word.equals(word))
                    .findFirst()
                    .orElse(Role.VALUE);
            Type type = switch (role) {
                case VALUE -> Type.parse(word).orElseThrow(() -> new IllegalArgumentException("no type in " + written));
                case REGEX, REPLACEMENT, JSON_PATH, TIME_PATTERN, TIME_UNIT, PRINTF -> Type.STRING;
                case POSITION, GROUP -> Type.LONG;
                case ANY_DECIMAL, ANY_LIST, ELEMENT, REST -> Type.NULL;
            };
            return new Parameter(written.substring(0, Math.max(0, written.indexOf(' '))), role, type);
        }

        @Override
        public String toString() {
            return (name + " " + (role == Role.VALUE ? type : role.word)).strip();
        }
    }

    /** Who owns the method: a class with static methods, one that is instantiated for each call site, or the user. */
    public enum Binding {
        STATIC,
        CALL_SITE,
        USER
    }

    /** A method, by name. */
    public record JavaMethod(String className, String name, Binding binding, boolean canFail) {}

    /** Reads a declaration such as {@code substr(s string, start position) -> string}. */
    public static Signature parse(String declaration, JavaMethod method, String description, String example) {
        int open = declaration.indexOf('(');
        int close = declaration.lastIndexOf(") -> ");
        String list = declaration.substring(open + 1, close);
        List<Parameter> parameters = list.isEmpty()
                ? List.of()
                : Stream.of(list.split(", ")).map(Parameter::parse).toList();
        return new Signature(
                declaration.substring(0, open),
                parameters,
                declaration.substring(close + ") -> ".length()),
                method,
                description,
                example);
    }

    public boolean isVariadic() {
        return !parameters.isEmpty() && parameters.getLast().role() == Role.REST;
    }

    public boolean mayReturnNull() {
        return result.endsWith("?");
    }

    public boolean mayReturnNullElements() {
        return result.contains("?>") || method.binding() == Binding.USER;
    }

    /** The result's name without its marks of null. */
    public String resultName() {
        return result.replace("?", "");
    }

    @Override
    public String toString() {
        return name + parameters.stream().map(Parameter::toString).collect(joining(", ", "(", ")"));
    }
}
