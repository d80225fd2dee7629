package org.postrider.model.placeholder;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** A step away from a date or a time, such as {@code -7d}. */
record Offset(int amount, String unit) {
    private static final Pattern STEP = Pattern.compile("([+-])([^+-]+)");
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,4})(s|m|h|d|bd|w|mo|M|y)");

    static List<Offset> parseAll(String typed) {
        return STEP.matcher(typed.replaceAll("\\s", ""))
                .results()
                .map(Offset::parse)
                .toList();
    }

    private static Offset parse(MatchResult step) {
        Matcher amount = AMOUNT.matcher(step.group(2));
        if (!amount.matches()) {
            throw new InvalidValueException(Words.quote(step.group()) + " is not an offset; write up to four digits "
                    + "and d (days), bd (business days), w, mo, y, h, m (minutes) or s");
        }
        return new Offset(
                Integer.parseInt(step.group(1) + amount.group(1)),
                amount.group(2).replace("M", "mo"));
    }

    boolean isWholeMonths() {
        return unit.equals("mo") || unit.equals("y");
    }

    Temporal addTo(Temporal time, BusinessDays businessDays) {
        if (unit.equals("bd")) {
            return time.with(businessDays.plus(LocalDate.from(time), amount));
        }
        ChronoUnit step = switch (unit) {
            case "s" -> ChronoUnit.SECONDS;
            case "m" -> ChronoUnit.MINUTES;
            case "h" -> ChronoUnit.HOURS;
            case "d" -> ChronoUnit.DAYS;
            case "w" -> ChronoUnit.WEEKS;
            case "mo" -> ChronoUnit.MONTHS;
            default -> ChronoUnit.YEARS;
        };
        if (!time.isSupported(step)) {
            throw new InvalidValueException("a date cannot move by "
                    + step.name().toLowerCase(Locale.ROOT) + "; write mo for months, or start from due");
        }
        return time.plus(amount, step);
    }
}
