package org.postrider.reports.rdl.format;

import java.time.LocalDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.text.Words;

/** Standard and custom formats of dates and times. Times have no zone here, so an offset shows as UTC's. */
final class DateFormats {
    /** Quoted text, an escaped character, or a run of one character. */
    static final Pattern TOKEN = Pattern.compile("(?s)'[^']*'?|\"[^\"]*\"?|\\\\.|([dfFghHmMstyz])\\1*|.");

    private DateFormats() {}

    static String text(LocalDateTime time, String format, Culture culture) {
        Culture speaking = format.matches("[rR]") ? Culture.INVARIANT : culture;
        var text = new StringBuilder();
        for (Matcher token = TOKEN.matcher(pattern(format, culture)); token.find(); ) {
            text.append(field(token.group(), time, speaking));
        }
        return text.toString();
    }

    /** The custom format that a standard one stands for. */
    static String pattern(String format, Culture culture) {
        if (format.length() > 1) {
            return format;
        }
        return switch (format) {
            case "d" -> culture.shortDate();
            case "D" -> culture.longDate();
            case "t" -> culture.shortTime();
            case "T" -> culture.longTime();
            case "f" -> culture.longDate() + " " + culture.shortTime();
            case "F", "U" -> culture.longDate() + " " + culture.longTime();
            case "g" -> culture.shortDate() + " " + culture.shortTime();
            case "", "G" -> culture.shortDate() + " " + culture.longTime();
            case "m", "M" -> culture.isDayFirst() ? "d MMMM" : "MMMM d";
            case "y", "Y" -> "MMMM yyyy";
            case "s" -> "yyyy-MM-dd'T'HH:mm:ss";
            case "u" -> "yyyy-MM-dd HH:mm:ss'Z'";
            case "o", "O" -> "yyyy-MM-dd'T'HH:mm:ss.fffffff";
            case "r", "R" -> "ddd, dd MMM yyyy HH:mm:ss 'GMT'";
            default -> throw new IllegalArgumentException(Words.quote(format) + " is no format for a date");
        };
    }

    private static String field(String token, LocalDateTime time, Culture culture) {
        int count = token.length();
        return switch (token.charAt(0)) {
            case 'd' ->
                count > 2 ? culture.dayName(time.getDayOfWeek(), count == 3) : digits(time.getDayOfMonth(), count);
            case 'M' ->
                count > 2 ? culture.monthName(time.getMonth(), count == 3) : digits(time.getMonthValue(), count);
            case 'y' -> digits(count > 2 ? time.getYear() : time.getYear() % 100, count);
            case 'H' -> digits(time.getHour(), Math.min(2, count));
            case 'h' -> digits((time.getHour() + 11) % 12 + 1, Math.min(2, count));
            case 'm' -> digits(time.getMinute(), Math.min(2, count));
            case 's' -> digits(time.getSecond(), Math.min(2, count));
            case 'f' -> fraction(time.getNano(), count);
            case 'F' -> fraction(time.getNano(), count).replaceFirst("0+$", "");
            case 't' -> (time.getHour() < 12 ? "AM" : "PM").substring(0, Math.min(2, count));
            case 'z' -> count > 2 ? "+00:00" : "+" + digits(0, count);
            case 'g' -> "A.D.";
            case '/' -> culture.dateSeparator();
            case '%', 'K' -> "";
            default -> CustomNumberFormat.literal(token);
        };
    }

    static String digits(long number, int least) {
        return NumberFormats.padded(Long.toString(number), least);
    }

    static String fraction(int nanos, int count) {
        return digits(nanos, 9).substring(0, Math.min(7, count));
    }
}
