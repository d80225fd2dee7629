package org.postrider.model.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 7 * * MON-FRI      | every Monday to Friday at 07:00
            0 7 13 * 5           | the 13th of the month and every Friday at 07:00
            */15 * * * *         | every day, every 15 minutes
            0 8-18 * * 0,6       | every Saturday and Sunday, every hour from 08:00 to 18:00
            5,10 8-18 1 1,7 *    | the 1st of the month in January and July at minute 5 and 10 of hour 8 to 18
            0 0 7 ? * 6L         | the month's last Friday at 07:00
            0 0 7 ? * 2#3 2028   | the month's 3rd Monday in 2028 at 07:00
            0 0 7 15W,L * ?      | the weekday nearest the 15th and last day of the month at 07:00
            """)
    void cronIsSpelledOut(String cron, String english) {
        assertThat(ScheduleText.describe(Schedules.in("UTC", new Recurrence.Cron(cron))))
                .isEqualTo(english + " (UTC)");
    }

    @Test
    void boundsAndHolidayRulesAreMentioned() {
        var monthly =
                new Recurrence.Monthly(3, Set.of(), new DaysOfMonth.Numbered(Set.of(22, 1), true), Schedules.SEVEN);
        var schedule = Schedules.bounded(
                Schedules.in("Europe/London", monthly, Schedule.OnHoliday.NEXT), "2027-01-01T00:00", null);

        assertThat(ScheduleText.describe(schedule))
                .isEqualTo(
                        "the 1st, 22nd and last day of every 3 months at 07:00 (Europe/London), or the next business day, from 2027-01-01 00:00");
    }
}
