package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.cli.OldInstallation.id;

import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.importer.source.SourceTable;

/** In 2027, London's clocks change on 28 March and 31 October. */
class ImportedSchedulesTest extends ImportFixture {
    @ParameterizedTest
    @CsvSource(textBlock = """
            720,  Europe/London, 06-01T00:00, Carried over, 06-01T07:00 06-01T19:00 06-02T07:00
            720,  Europe/London, 10-30T12:00, Carried over, 10-30T19:00 10-31T07:00 10-31T19:00
            120,  Europe/London, 03-27T22:00, Carried over, 03-27T23:00 03-28T02:00 03-28T03:00 03-28T05:00
            420,  Europe/London, 06-01T12:00, Carried over, 06-01T14:00 06-01T21:00 06-02T04:00 06-02T07:00
            420,  Asia/Tokyo,    06-01T12:00, Carried over, 06-01T14:00 06-01T21:00 06-02T04:00 06-02T07:00
            7,    Europe/London, 06-01T06:45, Carried over, 06-01T06:48 06-01T06:55 06-01T07:00 06-01T07:07
            15,   Europe/London, 06-01T06:40, Carried over, 06-01T06:45 06-01T07:00
            1440, Europe/London, 06-01T00:00, Carried over, 06-01T07:00 06-02T07:00
            2160, Europe/London, 06-01T00:00, Changed,      06-01T07:00 06-02T07:00
            """)
    void minutesAreCountedByTheClockAndAfreshEachDay(
            String minutes, String zone, String after, String verdict, String expected) throws IOException {
        old.schedule("S", "Type", "0", "RecurrenceType", "2", "MinutesInterval", minutes);

        Imported imported = imported("ssrs --zone " + zone);

        assertThat(due(imported, id("S"), after, expected)).isEqualTo(expected);
        assertThat(imported.verdict("S")).startsWith(verdict).hasSizeLessThan(500);
    }

    @Test
    void anAgentSchedulesHoursKeepTheirClockTimesWhenTheClocksChange() throws IOException {
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule("Load", "freq_subday_type", "8", "freq_subday_interval", "6", "active_start_time", "0");
        String expected = "03-28T00:00 03-28T06:00 03-28T12:00 03-28T18:00 03-29T00:00";

        assertThat(due(imported("agent-jobs --zone Europe/London"), id("Load"), "03-27T19:00", expected))
                .isEqualTo(expected);
    }

    /** It starts on Thursday 15 January 2026, so by its settings its Mondays are 4 and 18 January 2027. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            2027-01-04 07:00:00, Carried over, from 2026-01-15,                   01-18T07:00 02-01T07:00
            2027-01-11 07:00:00, Changed,      it would be 2027-01-18 07:00,      01-11T07:00 01-25T07:00
            2027-01-18 08:00:00, Changed,      Check --zone,                      01-18T07:00 02-01T07:00
            '',                  Carried over, no next run time to show which,    01-18T07:00 02-01T07:00
            """)
    void alternateWeeksAreHeldAgainstTheNextRunTime(String next, String verdict, String words, String expected)
            throws IOException {
        old.schedule(
                "S", "Type", "0", "RecurrenceType", "4", "WeeksInterval", "2", "DaysOfWeek", "2", "NextRunTime", next);

        Imported imported = imported("ssrs");

        assertThat(imported.verdict("S")).startsWith(verdict).contains(words);
        assertThat(due(imported, id("S"), "01-05T00:00", expected)).isEqualTo(expected);
    }

    /** They start on Tuesday 10 November 2026, so by their settings their Mondays are 11 and 25 January. */
    @Test
    void anAgentsWeeksAreHeldAgainstItsNextRunTooAndSoAreThoseOfSsrssJobs() throws IOException {
        String[] weekly = {
            "freq_type",
            "8",
            "freq_interval",
            "2",
            "freq_recurrence_factor",
            "2",
            "next_run_date",
            "20270104",
            "next_run_time",
            "80000"
        };
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule("Load", weekly)
                .ssrsJob("Mornings", "SharedSchedule", id("Mornings"))
                .agentSchedule(id("Mornings"), weekly);

        Imported imported = imported("agent-jobs");

        assertThat(imported.verdict("For Load"))
                .startsWith("Changed")
                .contains("is 2027-01-04 08:00", "would be 2027-01-11 08:00");
        assertThat(due(imported, id("Load"), "01-01T00:00", "1 2")).isEqualTo("01-04T08:00 01-18T08:00");
        assertThat(imported.remarks()).contains(id("Mornings") + " runs next at 2027-01-04 08:00");
    }

    @Test
    void whatRunsOnAChangedScheduleIsNotCarriedOver() throws IOException {
        old.feed("usual")
                .feed("rare", "MatchData", "")
                .schedule("Own", "RecurrenceType", "2", "MinutesInterval", "2880", "EventData", id("rare"))
                .job("Load", "TSQL: SELECT 1")
                .agentSchedule("Load", "next_run_date", "20270104", "next_run_time", "123400");

        Imported reports = imported("ssrs");

        assertThat(reports.verdict("usual")).startsWith("Carried over");
        assertThat(reports.verdict("rare")).startsWith("Changed").contains("Its schedule Own");
        assertThat(imported("agent-jobs").verdict("Load")).startsWith("Changed").contains("Its schedule For Load");
    }

    @Test
    void aDisabledJobsNextRunIsStaleAndShowsNothing() throws IOException {
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule("Load", "next_run_date", "20270104", "next_run_time", "123400")
                .change(SourceTable.JOBS, "enabled", "0");

        assertThat(imported("agent-jobs").verdict("For Load")).startsWith("Carried over");
    }

    /** As many local times of 2027 as are expected. */
    private String due(Imported imported, String id, String after, String expected) {
        return office.json("preview " + id + " --after 2027-" + after + " --count " + expected.split(" ", -1).length
                        + " --from " + imported.definitions())
                .valueStream()
                .map(it -> OffsetDateTime.parse(it.asString())
                        .toLocalDateTime()
                        .toString()
                        .substring(5))
                .collect(Collectors.joining(" "));
    }
}
