package org.postrider.processor.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.postrider.model.settings.ProcessorSettings;
import org.postrider.queue.value.Line;

class CapacityTest {
    private static final Line ERP_BY_MAIL = new Line(false, "erp", "mail");
    private static final Line SHOP_BY_MAIL = new Line(false, "shop", "mail");
    private static final Line SHOP_AS_FILES = new Line(false, "shop", "out");
    private static final Line JOBS = new Line(true, "erp", null);

    private long nanos;
    private final Capacity capacity = new Capacity(ProcessorSettings.DEFAULTS, () -> nanos);

    @Test
    void attemptsShareTheWorkersUntilTheyTurnOutSlow() {
        query(ERP_BY_MAIL, 8);
        assertThat(rooms()).containsExactly(0, 0, 0, 8);

        pass(Capacity.SLOW);

        assertThat(rooms()).containsExactly(0, 8, 8, 8);
        assertThat(capacity.load().isStalled(ERP_BY_MAIL)).isTrue();
    }

    @Test
    void slowDeliveriesHoldTheirChannelButNotTheirSource() {
        query(SHOP_BY_MAIL, 8).forEach(slot -> slot.enterChannel(() -> false));

        pass(Capacity.SLOW);

        assertThat(rooms()).containsExactly(0, 0, 8, 8);
        assertThat(capacity.slowReports()).isEmpty();
    }

    @Test
    void jobsAndReportsLeaveEachOthersRoomAlone() {
        query(JOBS, 8);

        assertThat(rooms()).containsExactly(8, 8, 8, 0);
    }

    @Test
    void asManyAreClaimedAheadAsHaveJustFinished() {
        query(SHOP_AS_FILES, 5).forEach(Slot::close);
        assertThat(rooms()).containsExactly(8, 8, 13, 8);

        pass(Duration.ofSeconds(1));

        assertThat(rooms()).containsExactly(8, 8, 8, 8);
    }

    @Test
    void aReportCountsAsSlowUntilItHasBeenQuickAgain() {
        Slot slow = query(ERP_BY_MAIL, 1).get(0);
        pass(Capacity.SLOW);
        assertThat(capacity.slowReports()).containsExactly("sales");
        slow.close();
        assertThat(capacity.slowReports()).containsExactly("sales");

        query(ERP_BY_MAIL, 1).get(0).close();
        assertThat(capacity.slowReports())
                .as("after an attempt that found its file stored")
                .containsExactly("sales");

        try (Slot quick = query(ERP_BY_MAIL, 1).get(0)) {
            quick.noteQueried();
        }

        assertThat(capacity.slowReports()).isEmpty();
    }

    @Test
    void aSourceTurnsAwayMoreQueriesThanItHasPlaces() {
        List<Slot> querying = query(ERP_BY_MAIL, 8);
        assertThat(capacity.admit(ERP_BY_MAIL, "sales", false).enterSource(() -> false))
                .isFalse();

        querying.get(0).leaveSource();

        assertThat(capacity.admit(ERP_BY_MAIL, "sales", false).enterSource(() -> false))
                .isTrue();
    }

    @Test
    void aJobThatOnlyHasItsMailLeftMakesRoomForAnother() {
        query(JOBS, 8).get(0).leaveSource();

        assertThat(rooms()).containsExactly(8, 8, 8, 1);
    }

    private List<Slot> query(Line line, int count) {
        List<Slot> slots = IntStream.range(0, count)
                .mapToObj(n -> capacity.admit(line, line.isJob() ? null : "sales", false))
                .toList();
        assertThat(slots).allMatch(slot -> slot.enterSource(() -> false));
        return slots;
    }

    private List<Integer> rooms() {
        return List.of(ERP_BY_MAIL, SHOP_BY_MAIL, SHOP_AS_FILES, JOBS).stream()
                .map(capacity.load()::room)
                .toList();
    }

    private void pass(Duration time) {
        nanos += time.toNanos();
    }
}
