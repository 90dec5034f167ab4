package dev.mapwright.runtime.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a method as a function of the expression language. A function that returns a primitive is a static method.
 * One that needs a buffer or a compiled pattern is a method named {@code of} in a class of its own with a public
 * constructor, and each call site gets its own instance. No argument is ever null: a null makes the result null.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SpecFunction {
    /**
     * The signature, such as {@code substr(s string, start position, count long) -> string}. Overloads are tried from
     * the narrowest numbers to the widest. Besides the language's types it may use:
     *
     * <ul>
     *   <li>{@code regex}, {@code replacement}, {@code json_path}, {@code time_pattern}, {@code time_unit} and {@code printf}: strings whose constants are checked;
     *   <li>{@code position}: a long that counts from 1, and {@code group}: a group of the regex before it;
     *   <li>{@code list<T>}: any list, and {@code T}: a value of its element type, which arrives as a list of one;
     *   <li>{@code any...}: the remaining arguments, which arrive as {@code Arguments};
     *   <li>{@code decimal}: any decimal. As the result it has the first argument's type, and {@code rounded} is that
     *       type rounded to the constant second argument's digits, or to none.
     * </ul>
     *
     * A {@code ?} after the result, or after a list's element type, says that it may be null.
     */
    String value();

    /** One or two sentences for the reference. Only the first overload of a name needs them. */
    String description() default "";

    /** An expression of constants and its result as text, such as {@code length('héllo') => 5}. Tests run it. */
    String example() default "";

    /** Whether it can throw {@code BadRecordException}. */
    boolean canFail() default false;
}
