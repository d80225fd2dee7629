package org.postrider.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.ParseException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.quartz.CronExpression;

/** Where no clocks change, a Quartz expression must mean here what it means to Quartz. */
class QuartzCronTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0/20 9-17 ? * MON-FRI",
                "5,35 10 22-2 * * ?",
                "0 0 7 ? * 6L",
                "0 0 7 ? * 2#5",
                "0 0 7 L-3 * ?",
                "0 0 7 15W * ?",
                "0 0 7 1W * ?",
                "0 0 7 LW * ?",
                "0 0 7 1/5 NOV-FEB ?",
                "0 0 7 ? * FRI-MON",
                "0 0 7 ? * L",
                "0 0 7 31 * ? 2027-2099"
            })
    void bothAgree(String expression) throws ParseException {
        var quartz = new CronExpression(expression);
        quartz.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
        var schedule = new Schedule(
                new Recurrence.Cron(expression), null, null, null, null, Schedule.OnHoliday.RUN, Schedule.Missed.SKIP);
        Instant start = Instant.parse("2027-01-01T00:00:00Z");

        assertThat(new Timetable(schedule, BusinessDays.MONDAY_TO_FRIDAY, start)
                        .after(start)
                        .limit(100))
                .containsExactlyElementsOf(Stream.iterate(
                                start,
                                due -> quartz.getNextValidTimeAfter(Date.from(due))
                                        .toInstant())
                        .skip(1)
                        .limit(100)
                        .toList());
    }
}
