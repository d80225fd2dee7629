package org.postrider.reports.rdl.layout;

import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Reports show arrows and ticks as letters of the Wingdings fonts, which only Windows has. */
final class Dingbats {
    /** Pairs of a letter and what it shows. */
    private static final Map<String, String> FONTS = Map.of(
            "wingdings",
                    "l●n■o□p□q□r□s♦t♦u♦v♦w♦¡○¨□§▪«*J☺K☺L☹ß←à→á↑â↓ã↖ä↗å↙æ↘ç←è→é↑ê↓ë↖ì↗í↙î↘ï←ð→ñ↑ò↓Ø►×◄Ù▲Ú▼û×ü√ý×þ√(☎*✉",
            "wingdings 2", "O×P√Q×R√S×T×£□",
            "wingdings 3", "p▲q▼r▲s▼t◄u►f←g→h↑i↓",
            "webdings", "a√r×n●g■=●3◄4►5▲6▼");

    private Dingbats() {}

    static String toUnicode(String text, String family) {
        String pairs =
                family.startsWith("W") || family.startsWith("w") ? FONTS.get(family.toLowerCase(Locale.ROOT)) : null;
        if (pairs == null) {
            return text;
        }
        var shown = new StringBuilder();
        // Word moves these fonts' letters up to U+F000.
        text.chars()
                .map(c -> c >> 8 == 0xF0 ? c & 0xFF : c)
                .forEach(c -> shown.append(IntStream.range(0, pairs.length() / 2)
                        .filter(i -> pairs.charAt(2 * i) == c)
                        .mapToObj(i -> pairs.charAt(2 * i + 1))
                        .findFirst()
                        .orElse(Character.isWhitespace(c) ? (char) c : '□')));
        return shown.toString();
    }
}
