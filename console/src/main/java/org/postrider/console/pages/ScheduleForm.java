package org.postrider.console.pages;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.console.http.Input;
import org.postrider.model.text.InvalidValueException;

/** The schedule editor's fields, to and from the keys of a definition. */
final class ScheduleForm {
    private ScheduleForm() {}

    /** A shared schedule's name, or a schedule's keys; null for none. */
    static @Nullable Object keys(Input form) {
        String repeat = form.typed("repeat");
        if (repeat.equals("never") || repeat.equals("shared")) {
            return repeat.equals("never") ? null : form.required("shared");
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put(
                repeat,
                switch (repeat) {
                    case "cron" -> form.required("cron");
                    case "daily" -> Map.of("at", at(form));
                    case "weekly" -> Map.of("weekdays", form.all("weekdays"), "at", at(form));
                    case "monthly" -> monthly(form);
                    default -> throw new InvalidValueException("choose how it repeats");
                });
        keys.put("zone", form.required("zone"));
        if (form.text("calendar") != null) {
            keys.put("calendar", form.required("calendar"));
        }
        keys.put("onHoliday", Objects.requireNonNullElse(form.text("onHoliday"), "run"));
        return keys;
    }

    /** As far as the editor has fields for it. */
    static void fill(@Nullable Object schedule, Map<String, List<String>> form) {
        if (!(schedule instanceof Map<?, ?> keys)) {
            form.put("repeat", List.of(schedule == null ? "never" : "shared"));
            form.put("shared", texts(schedule));
            return;
        }
        Stream.of("zone", "calendar", "onHoliday", "cron").forEach(key -> form.put(key, texts(keys.get(key))));
        Stream.of("cron", "daily", "weekly", "monthly")
                .filter(keys::containsKey)
                .forEach(repeat -> {
                    form.put("repeat", List.of(repeat));
                    if (keys.get(repeat) instanceof Map<?, ?> inner) {
                        form.put("at", texts(inner.get("at")));
                        form.put("weekdays", texts(inner.get("weekdays")));
                        form.put(
                                "day",
                                inner.containsKey("businessDay")
                                        ? List.of("business " + inner.get("businessDay"))
                                        : texts(inner.get("days")));
                    }
                });
    }

    static List<String> texts(@Nullable Object value) {
        return value instanceof List<?> items
                ? items.stream().map(String::valueOf).toList()
                : Stream.ofNullable(value).map(String::valueOf).toList();
    }

    private static Map<String, Object> monthly(Input form) {
        String day = form.required("day");
        return Map.of(
                day.startsWith("business ") ? "businessDay" : "days", day.replace("business ", ""), "at", at(form));
    }

    private static String at(Input form) {
        if (form.typed("at").isEmpty()) {
            throw new InvalidValueException("give the time of day");
        }
        return form.required("at");
    }
}
