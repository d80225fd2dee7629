package org.postrider.model.placeholder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;

class TemplateTest {
    /** A Monday in Auckland, while it is still Sunday in UTC. */
    private static final RunFacts FACTS = new RunFacts(
            ZonedDateTime.parse("2027-03-01T07:00:00.25+13:00[Pacific/Auckland]"),
            BusinessDays.MONDAY_TO_FRIDAY,
            "sales",
            "daily",
            Map.of(
                    "day",
                    LocalDate.of(2027, 1, 3),
                    "note",
                    "{{today}}",
                    "ids",
                    List.of(1L, 2L),
                    "tiny",
                    new BigDecimal("0.00000012")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {{due}}                                      | 2027-03-01T07:00:00+13:00
            {{due-90m:HH:mm}}                            | 05:30
            {{ today }} {{yesterday}}                    | 2027-03-01 2027-02-28
            {{previousBusinessDay}} {{today-2bd}}        | 2027-02-26 2027-02-25
            {{today-7d:yyyyMMdd}}                        | 20270222
            {{thisWeek.start}} {{thisWeek.end}}          | 2027-03-01 2027-03-07
            {{lastWeek.start}} {{lastWeek.end}}          | 2027-02-22 2027-02-28
            {{thisMonth.end}} {{lastMonth.start}}        | 2027-03-31 2027-02-01
            {{lastMonth.end-1mo}} {{lastMonth.end+1y}}   | 2027-01-31 2028-02-29
            {{thisQuarter.end}} {{lastQuarter.start}}    | 2027-03-31 2026-10-01
            {{thisYear.start}} {{lastYear.end}}          | 2027-01-01 2026-12-31
            {{lastMonth:MMMM yyyy}} {{today+6mo:MMM}}    | February 2027 Sep
            {{param.day:YYYY-'W'ww}}                     | 2026-W53
            {{report}}/{{subscription}}                  | sales/daily
            {{param.note}} {{param.ids}} {{param.tiny}}  | {{today}} 1, 2 0.00000012
            {{{{today}} ${HOME}                          | {{today}} ${HOME}
            """)
    void placeholdersComeFromTheDueTimeInItsZone(String template, String filled) {
        assertThat(Template.parse(template).fill(FACTS)).isEqualTo(filled);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {{yesteday}}            | try yesterday
            {{lastMonth}}           | use {{lastMonth.start}} or {{lastMonth.end}}
            {{today                 | has no closing }}
            {{today-1m}}            | write mo for months
            {{today-1week}}         | "-1week" is not an offset
            {{today:YYYY-MM-dd}}    | write yyyy
            {{today:yyyy-MM-DD}}    | write dd
            {{due:yyyy-mm-dd}}      | write MM
            {{due:yyyy-mm-dd_HHmm}} | write MM
            {{due:ddmmyy HH}}       | write MM
            {{due:mm/dd/yy HH:mm}}  | write MM
            {{today:report}}        | is not a date pattern
            {{today:XXX}}           | only due has
            {{report:yyyy}}         | only dates and times
            {{param.dya}}           | try day
            """)
    void aSlipIsRefusedWithTheCure(String template, String message) {
        assertThatThrownBy(() -> Template.parse(template).fill(FACTS))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFiredValueBeatsTheSubscriptionsWhichBeatsTheDefaultAndIsNeverExpanded() {
        var report = new Report(
                "sales",
                null,
                new ReportSource.Sql("dw", "SELECT 1"),
                List.of(
                        new Parameter("note", ParameterType.TEXT, false, Value.of("default")),
                        new Parameter("from", ParameterType.DATE, false, Value.of("{{today}}")),
                        new Parameter("to", ParameterType.DATE, false, Value.of("{{param.from+6d}}"))),
                null,
                null,
                ReusePolicy.NONE,
                List.of());

        var values = ParameterValues.resolve(
                report,
                Map.of("note", Value.of("{{due}}")),
                Map.of("note", Value.of("own"), "from", Value.of("{{lastWeek.start}}")),
                FACTS);

        assertThat(values.typed())
                .containsExactly(
                        entry("note", "{{due}}"),
                        entry("from", LocalDate.of(2027, 2, 22)),
                        entry("to", LocalDate.of(2027, 2, 28)));
        assertThatThrownBy(() -> ParameterValues.resolve(report, Map.of("form", Value.of("x")), Map.of(), FACTS))
                .hasMessage("report \"sales\" has no parameter \"form\"; try from");
    }

    @Test
    void anInstantIsFormattedInTheRunsZoneAndPassedOnInUtc() {
        RunFacts facts = FACTS.with(new Row(List.of("at"), List.of(Instant.parse("2027-01-04T23:30:00Z"))));

        assertThat(Template.parse("{{row.at:d MMM HH:mm}} {{row.at}}").fill(facts))
                .isEqualTo("5 Jan 12:30 2027-01-04T23:30Z");
    }

    @Test
    void aTextCannotGrowWithoutLimit() {
        var large = new RunFacts(
                ZonedDateTime.parse("2027-01-04T07:00Z"),
                BusinessDays.MONDAY_TO_FRIDAY,
                "sales",
                null,
                Map.of("a", "x".repeat(600_000)));

        assertThatThrownBy(() -> Template.parse("{{param.a}}{{param.a}}").fill(large))
                .hasMessageContaining("more than 1,000,000 characters");
    }
}
