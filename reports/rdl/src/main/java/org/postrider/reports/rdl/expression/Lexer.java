package org.postrider.reports.rdl.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.format.Parsing;

/** Splits text into tokens. What it cannot read becomes an invalid one, for the parser to refuse in its place. */
final class Lexer {
    private static final Pattern TOKEN = Pattern.compile(
            "(?iU)(?<space>[^\\S\\n]++|_[^\\S\\n]*+\\n|['‘’][^\\n]*+|(?<![!.])rem\\b[^\\n]*+)|(?<end>\\n)"
                    + "|[\"“”](?<text>(?:[^\"“”]++|\"\")*+)[\"“”](?:c\\b)?|#(?<date>[\\d/: .APM-]{3,40})#|&h(?<hex>[0-9a-f]{1,15})\\b"
                    + "|(?<number>(?:[0-9]{1,40}(?:\\.[0-9]{1,40})?|\\.[0-9]{1,40})(?:e[+-]?[0-9]{1,3})?)(?<suffix>[dfrils]\\b|[@#!%])?"
                    + "|\\[(?<escaped>\\w++)]|(?<word>[\\p{L}_]\\w*+)\\$?|(?<symbol><\\s*+>|[<>]\\s*+=|<<|>>|[-+*/&\\\\^]=|[-+*/&\\\\^=<>(){},.!:?])|(?s:.)");

    /** A line that ends in one of these goes on in the next. */
    private static final Set<String> UNFINISHED = Set.of(
            ",", "(", "{", "&", "+", "-", "*", "/", "=", "&=", "+=", "<", ">", "<>", "<=", ">=", ".", "and", "andalso",
            "or", "orelse");

    private Lexer() {}

    static List<Token> tokens(String text, boolean withLineEnds) {
        List<Token> tokens = new ArrayList<>();
        int line = 0;
        for (Matcher match = TOKEN.matcher(text);
                match.find();
                line += (int) match.group().chars().filter(c -> c == '\n').count()) {
            if (match.group("end") != null) {
                if (withLineEnds
                        && !tokens.isEmpty()
                        && !UNFINISHED.contains(tokens.get(tokens.size() - 1).key())) {
                    tokens.add(new Token(Token.Kind.LINE_END, "\n", "", null, line));
                }
            } else if (match.group("space") == null) {
                tokens.add(token(match, line));
            }
        }
        tokens.add(new Token(Token.Kind.END, "", "", null, line));
        return tokens;
    }

    private static Token token(Matcher match, int line) {
        if (match.group("word") != null) {
            return new Token(
                    Token.Kind.WORD, match.group("word").toLowerCase(Locale.ROOT), match.group("word"), null, line);
        }
        if (match.group("escaped") != null) {
            return new Token(Token.Kind.WORD, "", match.group("escaped"), null, line);
        }
        if (match.group("symbol") != null) {
            return new Token(Token.Kind.SYMBOL, match.group().replaceAll("\\s", ""), match.group(), null, line);
        }
        Object value = literal(match);
        return new Token(value == null ? Token.Kind.INVALID : Token.Kind.LITERAL, "", match.group(), value, line);
    }

    private static @Nullable Object literal(Matcher match) {
        if (match.group("text") != null) {
            return match.group("text").replace("\"\"", "\"");
        }
        if (match.group("date") != null) {
            return Parsing.time(match.group("date"), Culture.USUAL).orElse(null);
        }
        if (match.group("hex") != null) {
            return Long.parseLong(match.group("hex"), 16);
        }
        String digits = match.group("number");
        if (digits == null) {
            return null;
        }
        String suffix = Objects.requireNonNullElse(match.group("suffix"), "");
        if (suffix.matches("[dD@]")) {
            return new BigDecimal(digits);
        }
        if (digits.matches("\\d{1,18}") && !suffix.matches("[fFrR#!]")) {
            return Long.parseLong(digits);
        }
        return Double.parseDouble(digits);
    }
}
