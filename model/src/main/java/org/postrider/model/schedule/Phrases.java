package org.postrider.model.schedule;

import java.time.DayOfWeek;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import org.postrider.model.text.Words;

/** The phrases from which descriptions of schedules are made. */
final class Phrases {
    private Phrases() {}

    static String every(long number, String noun) {
        return "every " + (number == 1 ? noun : Words.count(number, noun));
    }

    /** Uses no unit larger than hours, because elapsed days are not calendar days when the clocks change. */
    static String every(Duration interval) {
        long seconds = interval.toSeconds();
        if (seconds % 3_600 == 0) {
            return every(seconds / 3_600, "hour");
        }
        return seconds % 60 == 0 ? every(seconds / 60, "minute") : every(seconds, "second");
    }

    static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** Writes a list in which three or more neighbours become a range. */
    static String runs(BitSet numbers, IntFunction<String> word) {
        List<String> items = new ArrayList<>();
        for (int from = numbers.nextSetBit(0); from >= 0; ) {
            int last = numbers.nextClearBit(from) - 1;
            int to = last - from >= 2 ? last : from;
            items.add(to == from ? word.apply(from) : word.apply(from) + " to " + word.apply(to));
            from = numbers.nextSetBit(to + 1);
        }
        return list(items);
    }

    static String weekdays(Set<DayOfWeek> days) {
        var numbers = new BitSet();
        days.forEach(day -> numbers.set(day.getValue()));
        return runs(numbers, number -> name(DayOfWeek.of(number)));
    }

    static String name(Enum<?> dayOrMonth) {
        return dayOrMonth.name().charAt(0) + dayOrMonth.name().substring(1).toLowerCase(Locale.ROOT);
    }

    static String ordinal(int number) {
        return number
                + switch (number / 10 == 1 ? 0 : number % 10) {
                    case 1 -> "st";
                    case 2 -> "nd";
                    case 3 -> "rd";
                    default -> "th";
                };
    }
}
