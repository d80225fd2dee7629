package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.postrider.delivery.api.Outcome;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;

class ChannelLimitsTest extends WithProcessor {
    @Test
    void aRateLimitSpacesAttemptsAndHoldsUpNoOtherChannel() {
        office.configure("channels", "{slow: {type: null, rateLimit: 2/m}, quick: {type: null}}");
        office.subscribe("a: deliver: [{via: slow}, {via: slow}, {via: slow}]", "b: deliver: {via: quick}");
        office.fire("a", "b");

        office.process();
        assertThat(delivered()).containsExactly("slow", "quick");
        office.pass("29s");
        assertThat(delivered()).hasSize(2);
        office.pass("1s");
        office.pass("30s");

        assertThat(office.history()).hasSize(4).allMatch(it -> it.status() == Status.DELIVERED && it.attempts() == 1);
    }

    @Test
    void aPluginThatHangsOrThrowsAnErrorCostsOneAttempt() {
        office.configure("channels", "{plugin: {type: scripted, script: '" + office.folder + "', attemptTimeout: 1s}}");
        office.subscribe("a: deliver: {via: plugin}");
        var released = new CompletableFuture<Outcome>();
        office.plugin(notification -> switch (notification.attempt()) {
            case 1 -> released.join();
            case 2 -> throw new AssertionError("oops");
            default -> new Outcome.Delivered("ok");
        });
        office.fire("a");

        office.process();
        assertThat(office.last().message()).startsWith("given up at the channel's attemptTimeout of 1s");
        office.pass("15m");
        office.pass("15m");
        released.complete(new Outcome.Failed("too late"));

        assertThat(office.last())
                .extracting(HistoryRecord::status, HistoryRecord::attempts)
                .containsExactly(Status.DELIVERED, 3);
    }

    private List<String> delivered() {
        return office.history().stream()
                .filter(it -> it.status() == Status.DELIVERED)
                .map(HistoryRecord::channel)
                .toList();
    }
}
