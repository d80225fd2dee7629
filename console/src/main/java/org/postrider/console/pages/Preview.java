package org.postrider.console.pages;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import org.postrider.admin.Timetables;
import org.postrider.console.desk.SubscriptionDesk;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/**
 * What a schedule in the editor comes to.
 *
 * @param words the schedule in English, or what is wrong with it
 */
public record Preview(String words, boolean isWrong, List<ZonedDateTime> next) {
    private static final int SHOWN = 5;

    static Preview of(Input form, SubscriptionDesk desk, Instant now) {
        try {
            Object schedule = ScheduleForm.keys(form);
            if (schedule == null) {
                return new Preview(
                        form.has("repeat", "snapshot")
                                ? "It runs whenever the report's snapshot is refreshed"
                                : "It runs only when you ask for it",
                        false,
                        List.of());
            }
            Timetable timetable = desk.timetable(schedule);
            return new Preview(
                    Words.capital(ScheduleText.describe(timetable.schedule())),
                    false,
                    Timetables.after(now, List.of(timetable), SHOWN));
        } catch (InvalidValueException | Refusal e) {
            return new Preview(Words.capital(Refusal.of(e).reason()), true, List.of());
        }
    }
}
