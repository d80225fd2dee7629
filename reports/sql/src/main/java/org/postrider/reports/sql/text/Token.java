package org.postrider.reports.sql.text;

import java.util.Locale;

/**
 * A piece of SQL that is neither space nor comment.
 *
 * @param start its offset in the SQL
 */
public record Token(Kind kind, String text, int start) {
    public enum Kind {
        STRING,
        QUOTED_NAME,
        /** A word is a keyword, a name or a number. */
        WORD,
        /** A variable is a name after an at sign. */
        VARIABLE,
        /** This is a name after a colon. */
        COLON_NAME,
        SYMBOL
    }

    public int end() {
        return start + text.length();
    }

    /**
     * Returns a word in upper case, or a symbol. Any other token gives the empty text, so that it never passes for a
     * keyword.
     */
    public String key() {
        return kind == Kind.WORD || kind == Kind.SYMBOL ? text.toUpperCase(Locale.ROOT) : "";
    }

    public boolean is(String key) {
        return key().equals(key);
    }
}
