package dev.mapwright.dsl.model;

/**
 * One value of a row. It never changes: a step that replaces a field makes another of the same name, so fields are
 * told apart by identity.
 */
public final class Field {
    private final String name;
    private final Type type;
    private final boolean isNullable;
    private final boolean holdsNulls;

    /** {@code holdsNulls} says whether a list's elements may be null. */
    public Field(String name, Type type, boolean isNullable, boolean holdsNulls) {
        this.name = name;
        this.type = type;
        this.isNullable = isNullable;
        this.holdsNulls = holdsNulls;
    }

    public Field(String name, Type type, boolean isNullable) {
        this(name, type, isNullable, true);
    }

    /** A new field for an expression's value. */
    public static Field of(String name, Expr value) {
        return new Field(name, value.type(), value.isNullable(), value.holdsNulls());
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public boolean isNullable() {
        return isNullable;
    }

    public boolean holdsNulls() {
        return holdsNulls;
    }

    public Expr read() {
        return new Expr.Read(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
