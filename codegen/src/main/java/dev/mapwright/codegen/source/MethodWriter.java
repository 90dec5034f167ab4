package dev.mapwright.codegen.source;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Writes a block as a method, or as several when it is too long for HotSpot to compile as one. */
public final class MethodWriter {
    /** HotSpot leaves methods of over 8,000 bytes to the interpreter, and a name or number takes up to about five. */
    static final int MAX_WORDS = 1400;

    private static final Pattern WORD = Pattern.compile("\"(?:\\\\.|[^\"\\\\]++)*+\"|[\\p{L}\\p{N}_.]++");

    private final Names names;
    private final boolean mayCut;
    private final List<MethodSpec> continuations = new ArrayList<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private int words;
    private int specLine;

    /** A method may be cut only if its variables are fields. */
    MethodWriter(Names names, boolean mayCut) {
        this.names = names;
        this.mayCut = mayCut;
    }

    /** Writes a method that is never cut. */
    public static MethodSpec whole(MethodSpec.Builder method, Block body) {
        return new MethodWriter(new Names(List.of()), false).write(method, body).getFirst();
    }

    static int wordsIn(Block block) {
        return block.statements.stream()
                .mapToInt(statement -> wordsIn(statement)
                        + (statement instanceof Block.Compound compound
                                ? compound.clauses().stream()
                                        .mapToInt(clause -> wordsIn(clause.body()))
                                        .sum()
                                : 0))
                .sum();
    }

    private static int wordsIn(Block.Statement statement) {
        return switch (statement) {
            case Block.Simple simple -> wordsIn(simple.code());
            case Block.Skip skip -> wordsIn(skip.condition().code());
            case Block.Compound compound ->
                compound.clauses().stream()
                        .mapToInt(clause -> wordsIn(clause.header()))
                        .sum();
            case Block.Comment _ -> 0;
        };
    }

    static int wordsIn(CodeBlock code) {
        return 1 + (int) WORD.matcher(Java.textOf(code)).results().count();
    }

    /** The method, then those that carry on from it. */
    List<MethodSpec> write(MethodSpec.Builder method, Block body) {
        MethodSpec first = method.addCode(write(body.statements, false)).build();
        while (!pending.isEmpty()) {
            words = 0;
            pending.poll().run();
        }
        continuations.addFirst(first);
        return continuations;
    }

    private CodeBlock write(List<Block.Statement> statements, boolean isInLoop) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (int index = 0; index < statements.size(); index++) {
            Block.Statement statement = statements.get(index);
            specLine = statement instanceof Block.Comment comment && comment.specLine() > 0
                    ? comment.specLine()
                    : specLine;
            // The rest of a block is the last thing that its row does, so in a method of its own a skip is a return.
            if (mayCut
                    && words > (statement instanceof Block.Comment ? MAX_WORDS * 3 / 4 : MAX_WORDS)
                    && statements.size() - index > 2) {
                code.addStatement("$L()", continueWith(statements.subList(index, statements.size())));
                break;
            }
            words += mayCut ? wordsIn(statement) : 0;
            switch (statement) {
                case Block.Simple simple -> code.addStatement(simple.code());
                case Block.Comment comment -> {
                    code.add(index > 0 && !(statements.get(index - 1) instanceof Block.Comment) ? "\n" : "");
                    Comments.lines(comment.text()).forEach(line -> code.add("// $L\n", line));
                }
                case Block.Skip skip ->
                    code.add("if ($L) {\n$>$L;\n$<}\n", skip.condition().code(), isInLoop ? "continue" : "return");
                case Block.Compound compound -> {
                    String start = "";
                    for (Block.Clause clause : compound.clauses()) {
                        code.add(
                                "$L$L {\n$>$L$<",
                                start,
                                clause.header(),
                                write(clause.body().statements, isInLoop || compound.isLoop()));
                        start = "} ";
                    }
                    code.add("}\n");
                }
            }
        }
        return code.build();
    }

    private String continueWith(List<Block.Statement> rest) {
        String name = names.variable(specLine == 0 ? "carry on" : "from line " + specLine);
        pending.add(() -> continuations.add(MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE)
                .addException(IOException.class)
                .addCode(write(rest, false))
                .build()));
        return name;
    }
}
