package org.postrider.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.placeholder.RunFacts;
import org.postrider.model.placeholder.Template;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.settings.ChannelLimits;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Sizes;
import org.postrider.model.text.Times;
import org.postrider.testing.Fuzz;

/** Whatever is typed, a parser gives a value that can be used, or a refusal in words. */
class FuzzTest {
    private static final Instant NOW = Instant.parse("2027-01-04T07:00:00Z");

    @Test
    void cron() {
        fuzz(
                3_000,
                text -> {
                    var schedule = new Schedule(
                            new Recurrence.Cron(text),
                            ZoneId.of("Europe/London"),
                            null,
                            null,
                            null,
                            Schedule.OnHoliday.RUN,
                            Schedule.Missed.SKIP);
                    assertThat(new Timetable(schedule, BusinessDays.MONDAY_TO_FRIDAY, NOW)
                                    .nextAfter(NOW)
                                    .orElse(Instant.MAX))
                            .isAfter(NOW);
                },
                "0 7 * * MON-FRI",
                "*/15 8-18 1,15 JAN-MAR *",
                "0 0 7 ? * 6L",
                "0 0 7 LW * ? 2027-2030",
                "0 30 6 ? * 2#1",
                "0 0 7 L-3 * ?",
                "@daily");
    }

    @Test
    void placeholders() {
        var facts = new RunFacts(
                NOW.atZone(ZoneOffset.UTC),
                BusinessDays.MONDAY_TO_FRIDAY,
                "sales",
                "daily",
                Map.of("day", LocalDate.of(2027, 1, 3), "n", 7L));
        fuzz(
                20_000,
                text -> Template.parse(text).fill(facts),
                "{{today-7d:yyyyMMdd}}",
                "a {{lastMonth.start+1d:d MMMM 'of' yyyy}} {{{{",
                "{{due-2h:HH:mm}}",
                "{{param.day+1d}}{{param.n}}");
    }

    @Test
    void durationsSizesRatesAndTimes() {
        fuzz(5_000, Durations::parse, "1h30m", "200ms", "30d", "900");
        fuzz(5_000, Sizes::parse, "100MB", "64MiB", "1024");
        fuzz(5_000, ChannelLimits::parseRate, "30/m", "500/2h");
        fuzz(5_000, Times::timeOfDay, "07:00", "23:59:59");
        fuzz(200, Times::zone, "Europe/London", "UTC");
        fuzz(
                5_000,
                text -> Times.instant(text, ZoneOffset.UTC),
                "2027-01-04",
                "2027-01-04 07:00",
                "2027-01-04T07:00:00+01:00");
    }

    @ParameterizedTest
    @CsvSource({"INTEGER, -42", "DECIMAL, 523.06", "BOOLEAN, true", "DATE, 2027-01-04", "DATETIME, 2027-01-04 07:00:00"
    })
    void parameters(ParameterType type, String good) {
        fuzz(3_000, type::parse, good);
    }

    private static void fuzz(int count, Consumer<String> parser, String... good) {
        Fuzz.check(count, List.of(good), InvalidValueException.class, parser);
    }
}
