package org.postrider.reports.rdl.expression;

import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/**
 * A word, a symbol, a literal or an end.
 *
 * @param key a word in lower case, or a symbol; empty for a literal, and for a word that brackets keep from being a keyword
 */
record Token(Kind kind, String key, String typed, @Nullable Object value, int line) {
    enum Kind {
        WORD,
        SYMBOL,
        LITERAL,
        LINE_END,
        END,
        INVALID
    }

    String describe() {
        return kind == Kind.END ? "the end" : kind == Kind.LINE_END ? "the end of the line" : Words.quote(typed);
    }
}
