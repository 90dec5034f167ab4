package com.example.gallery;

import java.util.Locale;

/** A function for specs is any public static method. Many tasks may call it at once. */
public final class Soundex {
    /** The digit of each letter. A vowel, 0, parts equal digits; H and W do not. */
    private static final String DIGITS = "0123012-02245501262301-202";

    private Soundex() {}

    /** The American Soundex code of a word, such as R163 for Robert. */
    public static String of(String word) {
        String letters = word.toUpperCase(Locale.ROOT).replaceAll("[^A-Z]", "");
        if (letters.isEmpty()) {
            throw new IllegalArgumentException(word + " has no letter from A to Z");
        }
        StringBuilder code = new StringBuilder().append(letters.charAt(0));
        char last = DIGITS.charAt(letters.charAt(0) - 'A');
        for (char letter : letters.substring(1).toCharArray()) {
            char digit = DIGITS.charAt(letter - 'A');
            if (digit != '-') {
                if (digit != '0' && digit != last) {
                    code.append(digit);
                }
                last = digit;
            }
        }
        return code.append("000").substring(0, 4);
    }
}
