package org.postrider.reports.sql.format;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.reports.output.Excel;

/** Java's patterns for numbers and dates in Excel's language, where any letter that is not quoted means something. */
final class ExcelPatterns {
    private static final Pattern TOKEN = Pattern.compile("'([^']*)'|E0+|([a-zA-Z])\\2*|.");
    private static final Pattern ONLY_IN_JAVA = Pattern.compile("[a-zA-Z&&[^yuMLdHhmsEaS]]");

    private ExcelPatterns() {}

    /** Empty if the field has none, or one that Excel cannot show, such as a quarter. */
    static Optional<String> of(Field field) {
        return Optional.ofNullable(field.pattern())
                .filter(pattern -> field.isNumber()
                        || !ONLY_IN_JAVA
                                .matcher(pattern.replaceAll("'[^']*'", ""))
                                .find())
                .map(pattern -> TOKEN.matcher(pattern)
                        .replaceAll(token -> Matcher.quoteReplacement(
                                token.group(1) != null
                                        ? Excel.literal(token.group(1))
                                        : field.isNumber() ? inNumber(token.group(), field) : inDate(token.group()))));
    }

    private static String inNumber(String token, Field field) {
        if (token.matches("E0+")) {
            return "E+" + token.substring(1);
        }
        return token.equals("¤") ? Excel.literal(field.currencySymbol()) : common(token);
    }

    private static String inDate(String token) {
        return switch (token.charAt(0)) {
            case 'y', 'u' -> token.length() == 2 ? "yy" : "yyyy";
            case 'M', 'd', 'H', 'h', 'm', 's' -> token.toLowerCase(Locale.ROOT);
            case 'L' -> "m".repeat(token.length());
            case 'E' -> token.length() >= 4 ? "dddd" : "ddd";
            case 'a' -> "AM/PM";
            case 'S' -> "0".repeat(Math.min(3, token.length()));
            default -> common(token);
        };
    }

    private static String common(String token) {
        return "0#,.%; -:()".contains(token) ? token : Excel.literal(token);
    }
}
