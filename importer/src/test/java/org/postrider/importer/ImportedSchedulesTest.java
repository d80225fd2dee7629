package org.postrider.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.importer.fixture.OldInstallation.id;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.importer.fixture.Imported;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.Catalog;
import org.postrider.model.schedule.Timetable;
import org.postrider.schema.Timetables;

/** In 2027, London's clocks change on 28 March and 31 October. */
class ImportedSchedulesTest extends WithOldInstallation {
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
            String minutes, ZoneId serversZone, String after, String verdict, String expected) throws IOException {
        old.schedule("S", "Type", "0", "RecurrenceType", "2", "MinutesInterval", minutes);

        zone = serversZone;
        Imported imported = imported(From.SSRS);

        assertThat(due(imported, id("S"), after, expected)).isEqualTo(expected);
        assertThat(imported.verdict("S")).startsWith(verdict).hasSizeLessThan(500);
    }

    @Test
    void anAgentSchedulesHoursKeepTheirClockTimesWhenTheClocksChange() throws IOException {
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule("Load", "freq_subday_type", "8", "freq_subday_interval", "6", "active_start_time", "0");
        String expected = "03-28T00:00 03-28T06:00 03-28T12:00 03-28T18:00 03-29T00:00";

        zone = ZoneId.of("Europe/London");
        assertThat(due(imported(From.AGENT), id("Load"), "03-27T19:00", expected))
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

        Imported imported = imported(From.SSRS);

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

        Imported imported = imported(From.AGENT);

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

        Imported reports = imported(From.SSRS);

        assertThat(reports.verdict("usual")).startsWith("Carried over");
        assertThat(reports.verdict("rare")).startsWith("Changed").contains("Its schedule Own");
        assertThat(imported(From.AGENT).verdict("Load")).startsWith("Changed").contains("Its schedule For Load");
    }

    @Test
    void aDisabledJobsNextRunIsStaleAndShowsNothing() throws IOException {
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule("Load", "next_run_date", "20270104", "next_run_time", "123400")
                .change(SourceTable.JOBS, "enabled", "0");

        assertThat(imported(From.AGENT).verdict("For Load")).startsWith("Carried over");
    }

    /** The expected times are worked out from Microsoft's description of sysschedules. The start date is Tuesday 10 November 2026. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            4,  3,  0,  0, 0, 0,  01-03T08:00 01-06T08:00
            4,  1,  0,  0, 8, 5,  01-01T08:00 01-01T13:00 01-01T18:00 01-02T08:00
            4,  1,  0,  0, 2, 90, 01-01T08:00 01-01T08:01:30
            8,  2,  0,  2, 1, 0,  01-11T08:00 01-25T08:00
            16, 5,  0,  3, 1, 0,  02-05T08:00 05-05T08:00
            16, 31, 0,  1, 1, 0,  01-31T08:00 03-31T08:00
            32, 8,  16, 1, 1, 0,  01-31T08:00 02-28T08:00
            32, 8,  2,  1, 1, 0,  01-02T08:00 02-02T08:00
            32, 9,  2,  2, 1, 0,  01-04T08:00 03-02T08:00
            32, 10, 16, 1, 1, 0,  01-31T08:00 02-28T08:00
            32, 1,  4,  1, 1, 0,  01-17T08:00 02-21T08:00
            """)
    void anAgentScheduleKeepsItsTimes(
            String type,
            String interval,
            String relative,
            String factor,
            String subdayType,
            String subdayInterval,
            String expected)
            throws IOException {
        old.job("Load", "TSQL: SELECT 1")
                .agentSchedule(
                        "Load",
                        "enabled",
                        "True",
                        "freq_type",
                        type,
                        "freq_interval",
                        interval,
                        "freq_relative_interval",
                        relative,
                        "freq_recurrence_factor",
                        factor,
                        "freq_subday_type",
                        subdayType,
                        "freq_subday_interval",
                        subdayInterval,
                        "active_end_time",
                        "180000");
        assertThat(due(imported(From.AGENT), id("Load"), "01-01T00:00", expected))
                .isEqualTo(expected);
    }

    /** Returns as many local times of 2027 as are expected. */
    private String due(Imported imported, String id, String after, String expected) {
        Catalog catalog = Catalog.of(office.readerFor(imported.folder().resolve("postrider.yaml"))
                .read(List.of(imported.definitions()), Catalog.of(List.of()))
                .definitions());
        List<Timetable> timetables = Timetables.named(id, catalog).stream()
                .map(it -> new Timetable(it.schedule(), catalog.businessDays(it.schedule()), office.clock.instant()))
                .toList();
        Instant start = LocalDateTime.parse("2027-" + after).atZone(zone).toInstant();
        return Timetables.after(start, timetables, expected.split(" ", -1).length).stream()
                .map(it -> it.toLocalDateTime().toString().substring(5))
                .collect(Collectors.joining(" "));
    }
}
