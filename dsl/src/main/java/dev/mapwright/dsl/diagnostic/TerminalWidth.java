package dev.mapwright.dsl.diagnostic;

/** How many cells of a terminal a text takes. */
public final class TerminalWidth {
    private TerminalWidth() {}

    public static int of(String text) {
        return text.codePoints().map(TerminalWidth::of).sum();
    }

    private static int of(int point) {
        int type = Character.getType(point);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean isWide = Character.isIdeographic(point)
                || Character.isEmojiPresentation(point)
                || (point >= 0x1100 && point <= 0x115F) // Hangul initials
                || (point >= 0x2E80 && point <= 0x33FF) // CJK punctuation and kana
                || (point >= 0xAC00 && point <= 0xD7A3) // Hangul syllables
                || (point >= 0xFF01 && point <= 0xFF60); // full-width forms
        return isWide ? 2 : 1;
    }
}
