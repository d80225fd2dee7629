package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.TakenOverException;
import org.postrider.processor.event.EventService;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.attempt.ClaimedTask;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Lines;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.Status;

class LeasesTest extends WithProcessor {
    @Test
    void aSilentNodesWorkIsTakenOverAfterItsLeaseWithoutUsingARetry() {
        Claim silent = claimAndGoSilent();

        office.pass("29s");
        assertThat(office.statuses()).containsExactly(Status.RUNNING);
        office.pass("2s");

        assertThat(office.last())
                .extracting(HistoryRecord::status, HistoryRecord::attempts)
                .containsExactly(Status.DELIVERED, 1);
        office.store()
                .execute(tables -> assertThat(
                                Leases.in(tables).hold(List.of(silent)).get(0))
                        .isEmpty());
    }

    @Test
    void workThatKeepsKillingItsProcessorEndsAsFailed() {
        claimAndGoSilent();
        var rescuer = new TaskRescuer(office.store(), Duration.ofSeconds(30));
        for (int death = 1; death <= 5; death++) {
            clock.advance(Duration.ofSeconds(31));
            rescuer.step();
            claim();
        }

        assertThat(office.last().status()).isEqualTo(Status.FAILED);
        assertThat(office.last().message()).contains("5 times");
    }

    @Test
    void aNodeThatStalledCanNeitherCheckpointNorUndoItsSuccessorsOutcome() throws IOException {
        office.subscribe("daily: deliver: {via: plugin}");
        var stalled = new CompletableFuture<Void>();
        var woken = new CompletableFuture<Void>();
        var checkpoint = new CompletableFuture<Throwable>();
        office.plugin(notification -> {
            if (notification.handover() > 1) {
                return new Outcome.Delivered("by the successor");
            }
            stalled.complete(null);
            woken.join();
            checkpoint.complete(catchThrowableOfType(IOException.class, notification::checkpoint));
            return new Outcome.Failed("by the stalled node");
        });
        office.fire("daily");
        TaskContext context = office.taskContext();
        new EventService(context.store(), context.planner(), context.settings().keepsOrder()).step();
        var first = new Dispatcher(context, () -> {}, () -> {});
        first.step();
        stalled.join();

        office.pass("31s");
        woken.complete(null);
        first.stop(Duration.ofSeconds(30));

        assertThat(checkpoint.join())
                .isInstanceOf(TakenOverException.class)
                .hasMessageContaining("taken this notification over");
        assertThat(office.last().message()).isEqualTo("by the successor");
    }

    @Test
    void whatIsPastKeepingIsPrunedAndItsKeyIsFreeAgain() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.queue(new NewEvent("subscription", "daily", null, "k", null, null, null));
        office.store().execute(tables -> tables.audit().add("ana", "fire", "daily"));
        office.process();

        clock.advance(Duration.ofDays(91));
        office.processor().start();

        for (String table : List.of("history", "attempt", "recipient", "result", "result_chunk", "used_key", "audit")) {
            await(table)
                    .atMost(Duration.ofSeconds(60))
                    .until(() -> office.sql("SELECT 1 FROM " + table).isEmpty());
        }
    }

    private Claim claimAndGoSilent() {
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");
        TaskContext context = office.taskContext();
        new EventService(context.store(), context.planner(), context.settings().keepsOrder()).step();
        return claim().get(0);
    }

    private List<Claim> claim() {
        return office.store().transaction(tables -> {
            Lines lines = Lines.in(tables);
            return ClaimedTask.take(
                            tables,
                            lines.oldest(lines.heads().keySet()).stream().toList(),
                            Duration.ofSeconds(30))
                    .stream()
                    .map(ClaimedTask::claim)
                    .toList();
        });
    }
}
