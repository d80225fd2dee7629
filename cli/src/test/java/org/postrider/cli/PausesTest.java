package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.QUEUED;
import static org.postrider.queue.value.Status.SKIPPED;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PausesTest extends OnEachStore {
    @Test
    void aPausedProcessorHoldsItsWorkUntilItsTimeIsUp() {
        office.subscribe("daily: deliver: {via: out}");
        office.run("pause processor --reason upgrade --for 2h");
        office.fire("daily");

        assertThat(office.run("processor --drain")).contains("Left: 1 event");
        assertThat(office.run("status")).contains("the processor is paused by dba@", "(upgrade)", "1 queued");
        pass("2h");

        assertThat(office.statuses()).containsExactly(DELIVERED);
    }

    @Test
    void aPausedChannelHoldsOnlyItsOwnWorkAndKeepsItsOrder() {
        office.subscribe("daily: deliver: [{via: mail, to: a@example.com, subject: '{{due:HH}}'}, {via: out}]");
        office.run("pause channel mail");
        office.fire("daily");
        pass("1h");
        office.fire("daily");

        assertThat(office.run("processor --drain")).contains("2 notifications of a paused channel");
        assertThat(office.statuses()).containsExactly(QUEUED, DELIVERED, QUEUED, DELIVERED);

        office.run("resume channel mail");
        office.process();
        assertThat(office.subjects()).containsExactly("07", "08");
    }

    @Test
    void aPausedDataSourceHoldsTheReportsThatReadIt() {
        office.subscribe("daily: deliver: {via: out}");
        office.run("pause data-source shop");
        office.fire("daily");
        office.process();
        assertThat(office.statuses()).containsExactly(QUEUED);

        office.run("resume data-source shop");
        office.process();
        assertThat(office.statuses()).containsExactly(DELIVERED);
    }

    @Test
    void aPausedDataSourceHoldsAFreshCopyToo() {
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");
        office.process();
        office.run("pause data-source shop");

        office.run("replay 1 --to me@example.com --fresh");
        office.process();
        assertThat(office.statuses()).containsExactly(DELIVERED, QUEUED);

        office.run("resume data-source shop");
        office.process();
        assertThat(office.statuses()).containsExactly(DELIVERED, DELIVERED);
    }

    @ParameterizedTest
    @CsvSource({
        "schedule hourly, once, 08.csv",
        "subscription daily, all, 07.csv 08.csv",
        "subscription daily, skip, ''"
    })
    void aPausedScheduleOrSubscriptionRecordsWhatItPassesOverAndCanCatchUp(String what, String catchUp, String files) {
        office.apply("schedules: {hourly: {every: 1h, zone: UTC}}");
        office.subscribe("daily: schedule: hourly, deliver: {via: out, name: '{{due:HH}}'}");
        office.run("pause " + what);
        for (int hour = 0; hour < 2; hour++) {
            office.run("fire schedule hourly");
            pass("1h");
        }
        assertThat(office.statuses()).containsExactly(SKIPPED, SKIPPED);

        office.run("resume " + what + " --catch-up " + catchUp);
        office.process();

        assertThat(String.join(" ", office.files().keySet())).isEqualTo(files);
    }

    @ParameterizedTest
    @CsvSource({"skip, ''", "once, 08.csv", "all, 07.csv 08.csv"})
    void aPauseHoldsForItsEventsEvenIfNoProcessorSeesThemUntilItIsOver(String catchUp, String files) {
        office.subscribe("daily: deliver: {via: out, name: '{{due:HH}}'}");
        office.run("pause subscription daily");
        for (int hour = 0; hour < 2; hour++) {
            office.fire("daily");
            clock.advance(Duration.ofHours(1));
        }

        office.run("resume subscription daily --catch-up " + catchUp);
        office.process();

        assertThat(String.join(" ", office.files().keySet())).isEqualTo(files);
    }

    @Test
    void aRunThatIsMadeUpDoesNotOverwriteANewerFile() {
        office.subscribe("daily: deliver: {via: out, writeMode: overwrite}");
        office.run("pause subscription daily --for 1h");
        office.fire("daily");
        pass("1h");
        office.fire("daily");
        office.process();

        office.run("replay 1");
        office.process();

        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED, SKIPPED);
    }

    @Test
    void aSlipInANameNeitherPausesNorResumesAnything() {
        office.run("pause channel mail");

        assertThat(office.attempt("pause channel mial").err()).contains("try mail");
        assertThat(office.attempt("resume channel mial").exit()).isEqualTo(2);
        assertThat(office.json("status").get("pauses")).hasSize(1);
    }
}
