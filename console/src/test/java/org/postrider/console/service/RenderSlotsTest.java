package org.postrider.console.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.postrider.reports.api.ReportException;

class RenderSlotsTest {
    private final RenderSlots slots = new RenderSlots();

    @Test
    void oneUserCannotTakeEveryPlaceAndAFailureGivesTheirsBack() throws Exception {
        assertThatThrownBy(() -> allAtOnce("bo", "bo", "bo")).hasMessageStartingWith("2 of your reports are running");
        assertThatThrownBy(() -> allAtOnce("a", "b", "c", "d", "e", "f", "g"))
                .hasMessageStartingWith("6 reports are running");

        assertThat(allAtOnce("bo", "bo", "a", "b", "c", "d")).isEqualTo(6);
    }

    private int allAtOnce(String... users) throws IOException, ReportException {
        return users.length == 0
                ? 0
                : slots.inOne(users[0], () -> 1 + allAtOnce(Arrays.copyOfRange(users, 1, users.length)));
    }
}
