package org.postrider.reports.rdl.format;

import java.time.Duration;
import java.util.regex.Matcher;

/** The formats of a TimeSpan. */
final class SpanFormats {
    private SpanFormats() {}

    static String text(Duration signed, String format) {
        Duration span = signed.abs();
        boolean isStandard = format.length() <= 1;
        String usual = (span.toDays() > 0 ? "d\\." : "") + (format.equals("g") ? "h" : "hh") + "\\:mm\\:ss"
                + (span.toNanosPart() > 0 ? "\\.fffffff" : "");
        return (isStandard && signed.isNegative() ? "-" : "")
                + DateFormats.TOKEN
                        .matcher(isStandard ? usual : format)
                        .replaceAll(token -> Matcher.quoteReplacement(field(token.group(), span)));
    }

    private static String field(String token, Duration span) {
        return switch (token.charAt(0)) {
            case 'd' -> DateFormats.digits(span.toDays(), token.length());
            case 'h', 'H' -> DateFormats.digits(span.toHoursPart(), token.length());
            case 'm' -> DateFormats.digits(span.toMinutesPart(), token.length());
            case 's' -> DateFormats.digits(span.toSecondsPart(), token.length());
            case 'f', 'F' -> DateFormats.fraction(span.toNanosPart(), token.length());
            case '%' -> "";
            default -> CustomNumberFormat.literal(token);
        };
    }
}
