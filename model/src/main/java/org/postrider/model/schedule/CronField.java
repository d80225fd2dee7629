package org.postrider.model.schedule;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** One field of a cron expression, and the lists, ranges and steps that it takes. */
enum CronField {
    SECOND("second", 0, 59, ""),
    MINUTE("minute", 0, 59, ""),
    HOUR("hour", 0, 23, ""),
    DAY("day of the month", 1, 31, ""),
    MONTH("month", 1, 12, "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"),
    UNIX_WEEKDAY("weekday", 0, 7, "SUN MON TUE WED THU FRI SAT"),
    QUARTZ_WEEKDAY("weekday", 1, 7, "SUN MON TUE WED THU FRI SAT"),
    YEAR("year", 1970, 2099, "");

    private static final Pattern ITEM = Pattern.compile("(?:\\*|(\\w+)(?:-(\\w+))?)(?:/(\\d{1,4}))?");

    private final String noun;
    private final int least;
    private final int most;
    private final String names;

    CronField(String noun, int least, int most, String names) {
        this.noun = noun;
        this.least = least;
        this.most = most;
        this.names = names;
    }

    /** Returns the numbers that the field stands for. Unix's two Sundays both come out as 0. */
    BitSet parse(String field) {
        var values = new BitSet();
        for (String text : field.split(",", -1)) {
            Matcher item = ITEM.matcher(text);
            if (!item.matches()) {
                throw notA(text);
            }
            boolean stepped = item.group(3) != null;
            int from = item.group(1) == null ? least : number(item.group(1));
            int openEnd = item.group(1) == null || stepped ? most : from;
            int to = item.group(2) == null ? openEnd : number(item.group(2));
            add(values, from, to, stepped ? step(item.group(3)) : 1);
        }
        return values;
    }

    int number(String text) {
        int named = List.of(names.split(" ", -1)).indexOf(text);
        int number = text.matches("\\d{1,4}") ? Integer.parseInt(text) : named < 0 ? -1 : named + least;
        if (number < least || number > most) {
            throw notA(text);
        }
        return number;
    }

    /** A range that ends before it starts, such as FRI-MON, wraps around. */
    private void add(BitSet values, int from, int to, int step) {
        int round = this == UNIX_WEEKDAY ? 7 : most - least + 1;
        for (int value = from; value <= (to < from ? to + round : to); value += step) {
            values.set(least + (value - least) % round);
        }
    }

    private int step(String text) {
        int step = Integer.parseInt(text);
        if (step < 1 || step > most) {
            throw new InvalidValueException("the " + noun + " cannot go in steps of " + step + "; use 1 to " + most
                    + ", or an interval such as every: 90m");
        }
        return step;
    }

    private InvalidValueException notA(String text) {
        String range =
                names.isEmpty() ? "" : " or " + names.substring(0, 3) + " to " + names.substring(names.length() - 3);
        return new InvalidValueException(
                Words.quote(text) + " is not valid as the " + noun + "; use " + least + " to " + most + range);
    }
}
