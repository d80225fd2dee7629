package org.postrider.reports.rdl.format;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A picture of a number, such as {@code #,0.00;(#,0.00);'-'}: for positive values, negative ones and zero. */
record CustomNumberFormat(List<Section> sections) {
    /** A token is quoted text, an escaped character, an exponent, or one character. */
    static final Pattern TOKEN = Pattern.compile("(?s)'[^']*'?|\"[^\"]*\"?|\\\\.|[eE][+-]?0+|.");

    private static final Cache<String, CustomNumberFormat> PARSED =
            Caffeine.newBuilder().maximumSize(1_000).executor(Runnable::run).build();

    static CustomNumberFormat of(String format) {
        return PARSED.get(format, CustomNumberFormat::parse);
    }

    /** Returns what a token shows if it is no part of the number. */
    static String literal(String token) {
        char first = token.charAt(0);
        if (first == '\'' || first == '"') {
            return token.substring(1).replace(String.valueOf(first), "");
        }
        return first == '\\' ? token.substring(1) : token;
    }

    String text(BigDecimal value, Culture culture) {
        boolean hasOwnSign = value.signum() < 0 && has(1);
        Section section = sections.get(hasOwnSign ? 1 : 0);
        if (section.rounded(value).signum() == 0 && (value.signum() == 0 || section.hasDigits())) {
            return sections.get(has(2) ? 2 : 0).text(BigDecimal.ZERO, culture);
        }
        return (value.signum() < 0 && !hasOwnSign ? "-" : "") + section.text(value.abs(), culture);
    }

    private boolean has(int section) {
        return sections.size() > section && !sections.get(section).tokens().isEmpty();
    }

    private static CustomNumberFormat parse(String format) {
        List<Section> sections = new ArrayList<>();
        List<String> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(format + ";"); token.find(); ) {
            if (token.group().equals(";") || token.hitEnd()) {
                if (token.group().length() > 1) {
                    tokens.add(token.group().substring(0, token.group().length() - 1));
                }
                sections.add(Section.of(List.copyOf(tokens)));
                tokens.clear();
            } else {
                tokens.add(token.group());
            }
        }
        return new CustomNumberFormat(List.copyOf(sections));
    }

    /**
     * One section of the picture.
     *
     * @param whole the places for digits before the point, as 0 and #
     * @param fraction those after it
     * @param shift the power of ten by which percent signs and trailing commas scale the value
     */
    record Section(List<String> tokens, String whole, String fraction, boolean grouped, int shift, boolean scientific) {
        static Section of(List<String> tokens) {
            String bare =
                    tokens.stream().filter(token -> token.matches("[0#.,]")).collect(Collectors.joining());
            String before = bare.replaceFirst("\\..*", "").replaceFirst("^,+", "");
            String unscaled = before.replaceFirst(",+$", "");
            int shift = 2 * Collections.frequency(tokens, "%")
                    + 3 * Collections.frequency(tokens, "‰")
                    - 3 * (before.length() - unscaled.length());
            return new Section(
                    tokens,
                    before.replace(",", ""),
                    bare.replaceFirst("^[^.]*", "").replaceAll("[.,]", ""),
                    unscaled.contains(","),
                    shift,
                    tokens.stream().anyMatch(Section::isExponent));
        }

        boolean hasDigits() {
            return !whole.isEmpty() || !fraction.isEmpty();
        }

        BigDecimal rounded(BigDecimal value) {
            BigDecimal scaled = value.movePointRight(shift);
            return scientific
                    ? scaled.round(
                            new MathContext(Math.max(1, whole.length() + fraction.length()), RoundingMode.HALF_UP))
                    : scaled.setScale(fraction.length(), RoundingMode.HALF_UP);
        }

        String text(BigDecimal magnitude, Culture culture) {
            BigDecimal value = rounded(magnitude);
            int exponent = scientific && value.signum() != 0 ? value.precision() - value.scale() - whole.length() : 0;
            String[] parts = value.movePointLeft(exponent)
                    .setScale(fraction.length(), RoundingMode.HALF_UP)
                    .toPlainString()
                    .split("\\.", -1);
            String integer = NumberFormats.padded(
                    parts[0].equals("0") ? "" : parts[0],
                    whole.contains("0") ? whole.length() - whole.indexOf('0') : 0);
            String decimals = parts.length > 1 ? parts[1] : "";
            int kept = decimals.length();
            while (kept > fraction.lastIndexOf('0') + 1 && decimals.charAt(kept - 1) == '0') {
                kept--;
            }
            return fill(integer, decimals.substring(0, kept), exponent, culture);
        }

        private String fill(String integer, String decimals, int exponent, Culture culture) {
            var text = new StringBuilder();
            int places = 0;
            int written = 0;
            boolean pastPoint = false;
            for (String token : tokens) {
                boolean isPlace = token.equals("0") || token.equals("#");
                if (isPlace && pastPoint) {
                    text.append(decimals, Math.min(places, decimals.length()), Math.min(++places, decimals.length()));
                } else if (isPlace || (token.equals(".") && !pastPoint)) {
                    // The first place takes all the digits for which there is none.
                    for (int upTo = integer.length() - (isPlace ? whole.length() - ++places : 0);
                            written < upTo;
                            written++) {
                        int after = integer.length() - written - 1;
                        text.append(integer.charAt(written))
                                .append(
                                        grouped && after >= 3 && (after - 3) % culture.laterGroupSize() == 0
                                                ? culture.groupSeparator()
                                                : "");
                    }
                    if (!isPlace) {
                        pastPoint = true;
                        places = 0;
                        text.append(decimals.isEmpty() ? "" : String.valueOf(culture.decimalPoint()));
                    }
                } else if (isExponent(token)) {
                    text.append(token.charAt(0))
                            .append(exponent < 0 ? "-" : token.contains("+") ? "+" : "")
                            .append(NumberFormats.padded(
                                    Integer.toString(Math.abs(exponent)), token.length() - token.indexOf('0')));
                } else if (!token.equals(",") && !token.equals(".")) {
                    text.append(literal(token));
                }
            }
            return text.toString();
        }

        static boolean isExponent(String token) {
            return token.length() > 1 && Character.toLowerCase(token.charAt(0)) == 'e';
        }
    }
}
