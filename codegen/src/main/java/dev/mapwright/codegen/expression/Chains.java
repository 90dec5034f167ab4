package dev.mapwright.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.mapwright.codegen.source.Block;
import dev.mapwright.codegen.source.Java;
import dev.mapwright.runtime.row.RowWriter;
import java.util.List;

/** Chains of calls such as {@code row().putString(a).putLong(b)}. Long ones become several statements. */
public final class Chains {
    /** The compiler recurses once for each call of a chain. */
    private static final int MAX_LINKS = 32;

    private static final int MAX_ON_ONE_LINE = 3;

    /** One call of a chain. */
    public record Link(String method, List<Java> arguments) {}

    private Chains() {}

    /**
     * An expression for a builder once every link has been called on it.
     *
     * @param guard whether the links may be evaluated
     * @param start a call that returns the builder
     */
    static Java build(Frame frame, Java guard, Java builder, Java start, List<Link> links) {
        if (links.size() <= MAX_LINKS) {
            return chain(start, links);
        }
        addStatements(frame.block().when(guard), builder, start, links);
        return builder;
    }

    /** Adds the statements that put values in a RowWriter. */
    public static void putAll(Frame frame, Java writer, List<Value> values) {
        List<Link> links = values.stream()
                .map(value -> value.isAlwaysNull()
                        ? new Link("putNull", List.of())
                        : new Link(JavaTypes.method("put", value.type()), List.of(value.nullableArguments())))
                .toList();
        if (links.size() <= MAX_LINKS) {
            frame.block().add(chain(writer, links));
        } else {
            Java variable = frame.owner().local(frame.block(), ClassName.get(RowWriter.class), "writer", writer);
            addStatements(frame.block(), variable, variable, links);
        }
    }

    private static void addStatements(Block block, Java builder, Java start, List<Link> links) {
        for (int from = 0; from < links.size(); from += MAX_LINKS) {
            block.add(
                    chain(from == 0 ? start : builder, links.subList(from, Math.min(links.size(), from + MAX_LINKS))));
        }
    }

    private static Java chain(Java start, List<Link> links) {
        CodeBlock.Builder code = start.within(Java.Binding.CALL).toBuilder();
        links.forEach(link -> code.add(links.size() > MAX_ON_ONE_LINE ? "\n" : "$Z")
                .add(".$L($L)", link.method(), Java.arguments(link.arguments())));
        return Java.call("$L", code.build());
    }
}
