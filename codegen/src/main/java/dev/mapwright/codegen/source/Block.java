package dev.mapwright.codegen.source;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** Statements under construction. They are kept as a tree, so that a long method can still be cut into several. */
public final class Block {
    /** One statement. */
    sealed interface Statement {}

    record Simple(CodeBlock code) implements Statement {}

    /** A comment; {@code specLine} is the line of the spec that it quotes, or 0. */
    record Comment(String text, int specLine) implements Statement {}

    /** Leaves the current row if a condition holds: by {@code continue} in a loop, else by {@code return}. */
    record Skip(Java condition) implements Statement {}

    /** Blocks that belong together, as those of an if and its else do. */
    record Compound(List<Clause> clauses, boolean isLoop) implements Statement {}

    record Clause(CodeBlock header, Block body) {}

    final List<Statement> statements = new ArrayList<>();

    public boolean isEmpty() {
        return statements.isEmpty();
    }

    public void add(String format, Object... arguments) {
        statements.add(new Simple(Java.format(format, arguments)));
    }

    public void add(Java expression) {
        add("$L", expression);
    }

    public void addAll(Block other) {
        statements.addAll(other.statements);
    }

    public void comment(String text, int specLine) {
        statements.add(new Comment(text, specLine));
    }

    public void skipIf(Java condition) {
        if (!condition.is(Java.Plain.FALSE)) {
            statements.add(new Skip(condition));
        }
    }

    /** Starts a loop, and returns its body. */
    public Block loop(String header, Object... arguments) {
        return start(true, header, arguments);
    }

    /** Starts an {@code if} or a {@code try}, and returns its body. */
    public Block open(String header, Object... arguments) {
        return start(false, header, arguments);
    }

    /** Returns a block that runs when a condition holds; that is this one if it always does. */
    public Block when(Java condition) {
        return condition.is(Java.Plain.TRUE) ? this : open("if ($L)", condition);
    }

    private Block start(boolean isLoop, String header, Object... arguments) {
        statements.add(new Compound(new ArrayList<>(), isLoop));
        return next(header, arguments);
    }

    /** Adds an {@code else} or a {@code catch} to the last statement, and returns its body. */
    public Block next(String header, Object... arguments) {
        Block body = new Block();
        ((Compound) statements.getLast()).clauses().add(new Clause(Java.format(header, arguments), body));
        return body;
    }
}
