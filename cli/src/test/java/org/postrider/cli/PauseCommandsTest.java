package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;

import org.junit.jupiter.api.Test;

class PauseCommandsTest extends OnEachStore {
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
    void aDrainSaysWhatAPausedChannelHolds() {
        office.subscribe("daily: deliver: [{via: mail, to: a@example.com}, {via: out}]");
        office.run("pause channel mail");
        office.fire("daily", "daily");

        assertThat(office.run("processor --drain")).contains("2 tasks of a paused channel");
    }

    @Test
    void resumeCatchesUpAsItIsTold() {
        office.subscribe("daily: deliver: {via: out}");
        office.run("pause subscription daily");
        office.fire("daily", "daily");
        pass("1h");

        assertThat(office.run("resume subscription daily --catch-up all")).contains("Queued 2 runs to catch up.");
    }

    @Test
    void aSlipInANameNeitherPausesNorResumesAnything() {
        office.run("pause channel mail");

        assertThat(office.attempt("pause channel mial").err()).contains("try mail");
        assertThat(office.attempt("resume channel mial").exit()).isEqualTo(2);
        assertThat(office.json("status").get("pauses")).hasSize(1);
    }
}
