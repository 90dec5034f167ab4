package dev.mapwright.dsl.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.dsl.catalog.Signature;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.expression.Escapes;
import dev.mapwright.dsl.language.Format;
import dev.mapwright.dsl.model.Option;
import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import dev.mapwright.dsl.source.Passwords;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.net.URL;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks the values of a format's own keys. */
final class OptionChecker {
    /** SQL's quotes and comments, and outside them a parameter. */
    private static final Pattern QUERY_PART = Pattern.compile(
            "'[^']*'|\"[^\"]*\"|`[^`]*`|--[^\\n]*|(?s:/\\*.*?(?:\\*/|$))|(?<![\\w$])\\$([\\p{L}_][\\p{L}\\p{Nd}_]*+)(?!\\$)");

    private final SpecContext context;

    OptionChecker(SpecContext context) {
        this.context = context;
    }

    static Format format(Mapping keys, List<Format> formats) {
        String name = keys.text("format").orElse("text");
        return formats.stream()
                .filter(format -> format.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<Option> check(Mapping keys, Format format) {
        List<Option> options = new ArrayList<>();
        for (Key key : format.options()) {
            keys.get(key.name())
                    .flatMap(node -> value(node, key.shape()))
                    .ifPresent(value -> options.add(new Option(key.name(), value)));
        }
        requireDifferent(keys, "decimal_mark", "thousands_mark");
        requireDifferent(keys, "separator", "quote");
        requireDifferent(keys, "separator", "record_separator");
        keys.scalar("quote")
                .filter(quote -> Escapes.resolve(quote.text()).matches("[^\\x01-\\x7F]"))
                .ifPresent(quote -> context.report(
                        Code.INVALID_VALUE,
                        quote.range(),
                        "a quote must be an ASCII character",
                        "write \"'\" or '\"'"));
        return options;
    }

    private void requireDifferent(Mapping keys, String first, String second) {
        if (keys.text(first).isPresent()
                && keys.text(first)
                        .map(Escapes::resolve)
                        .equals(keys.text(second).map(Escapes::resolve))) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange(second),
                    "`" + second + "` is the same as `" + first + "`",
                    "they must differ, or the text could be read in two ways");
        }
    }

    private Optional<Option.Value> value(Node node, Shape shape) {
        if (shape instanceof Shape.ListOf) {
            return Optional.of(new Option.Texts(texts(node)));
        }
        if (!(node instanceof Scalar scalar)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (shape) {
                    case Shape.Flag _ -> new Option.Flag(Boolean.parseBoolean(scalar.text()));
                    case Shape.Whole _ -> new Option.Whole(Long.parseLong(scalar.text()));
                    case Shape.Text(Shape.Meaning meaning) ->
                        new Option.Text(
                                text(scalar, meaning),
                                (meaning == Shape.Meaning.TEMPLATE || meaning == Shape.Meaning.URL)
                                        && scalar.text().contains("${"));
                    default -> new Option.Text(scalar.text(), false);
                });
    }

    static List<String> texts(Node node) {
        return node.items().stream()
                .filter(Scalar.class::isInstance)
                .map(item -> ((Scalar) item).text())
                .toList();
    }

    private String text(Scalar scalar, Shape.Meaning meaning) {
        String text = scalar.text();
        if (meaning == Shape.Meaning.REGEX) {
            context.budget.spendRegex(text, scalar);
        }
        switch (meaning) {
            case SEPARATOR, CHARACTER -> {
                return separator(scalar, meaning == Shape.Meaning.CHARACTER);
            }
            case TEMPLATE -> Templates.withParameters(context, scalar);
            case URL -> checkUrl(scalar);
            case QUERY ->
                QUERY_PART
                        .matcher(text)
                        .results()
                        .filter(part -> part.group(1) != null)
                        .forEach(part ->
                                context.parameter(part.group(1), () -> Templates.locate(context, scalar, part)));
            case ENCODING -> checkEncoding(scalar);
            case REGEX ->
                context.catalog
                        .problemWith(Signature.Role.REGEX, text)
                        .ifPresent(
                                problem -> context.report(
                                        Code.INVALID_CONSTANT,
                                        scalar.range(),
                                        problem,
                                        "write a Java regular expression, in single quotes so that YAML keeps its backslashes"));
            case PLAIN, NAME -> {}
        }
        return text;
    }

    private String separator(Scalar scalar, boolean isOneCharacter) {
        String text = Escapes.resolve(scalar.text());
        if (!UTF_8.newEncoder().canEncode(text) || (isOneCharacter && text.codePointCount(0, text.length()) != 1)) {
            context.report(
                    Code.INVALID_VALUE,
                    scalar.range(),
                    "`" + scalar.text() + "` is not one whole character",
                    "write one, such as \",\" or \"\\u00A0\"");
        }
        return text;
    }

    private void checkUrl(Scalar url) {
        Templates.withParameters(context, url);
        if (Passwords.isInUrl(url.text())) {
            context.report(Code.PASSWORD_IN_SPEC, url.range(), "this URL holds a password", Passwords.ADVICE);
        } else if (!url.text().startsWith("jdbc:") && !url.text().startsWith("${")) {
            context.report(
                    Code.INVALID_VALUE,
                    url.range(),
                    "this is not a JDBC URL",
                    "write one such as jdbc:postgresql://host/database or jdbc:sqlite:file.db");
        }
    }

    private void checkEncoding(Scalar name) {
        if (!context.diagnostics.isFull() && Charset.forName(name.text(), null) == null) {
            List<String> usual = List.of(
                    "UTF-8", "UTF-16", "ISO-8859-1", "windows-1252", "GBK", "GB18030", "Big5", "Shift_JIS", "EUC-KR");
            context.report(
                    Code.INVALID_VALUE,
                    name.range(),
                    "`" + name.text() + "` is not an encoding that Java knows",
                    Suggestions.hint(name.text(), usual, "usual encodings"));
        }
    }
}
