package org.postrider.reports.sql.text;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Looks at tokens by their index. Past either end there is nothing, so a look ahead needs no check. */
record Tokens(List<Token> all) {
    private static final Token NOTHING = new Token(Token.Kind.SYMBOL, "", 0);

    int size() {
        return all.size();
    }

    Token get(int index) {
        return index >= 0 && index < all.size() ? all.get(index) : NOTHING;
    }

    String key(int index) {
        return get(index).key();
    }

    /** Returns the first index from this one on that holds none of the words. */
    int past(int index, Set<String> words) {
        int at = index;
        while (words.contains(key(at))) {
            at++;
        }
        return at;
    }

    /** Returns the index after the parentheses that open here, or this index itself if none do. */
    int pastParentheses(int index) {
        int at = index;
        for (int depth = 0; at < size() && (depth > 0 || (at == index && get(at).is("("))); at++) {
            depth += get(at).is("(") ? 1 : get(at).is(")") ? -1 : 0;
        }
        return at;
    }

    boolean isName(int index) {
        Token.Kind kind = get(index).kind();
        return kind == Token.Kind.WORD || kind == Token.Kind.QUOTED_NAME || kind == Token.Kind.VARIABLE;
    }

    /**
     * Returns the name that starts here as it is written, with all its dotted parts. It is empty if none starts here.
     */
    String name(int index) {
        return IntStream.range(index, pastName(index))
                .mapToObj(at -> get(at).text())
                .collect(Collectors.joining());
    }

    int pastName(int index) {
        int at = index;
        while (get(at).is(".") || (isName(at) && (at == index || get(at - 1).is(".")))) {
            at++;
        }
        return at;
    }

    /** Returns the name without quotes, for comparing and for messages. */
    String bareName(int index) {
        return name(index).replaceAll("[\\[\\]\"`]", "");
    }
}
