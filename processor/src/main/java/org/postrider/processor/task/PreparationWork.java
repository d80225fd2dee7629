package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.postrider.model.definition.Condition;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Times;
import org.postrider.processor.event.Lanes;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.Store;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.Status;

/** Waits, without a worker, until a run may start: for its condition, or for a snapshot that was asked for with it. */
final class PreparationWork {
    private static final Duration SNAPSHOT_POLL = Duration.ofSeconds(1);

    private final Turn turn;
    private final Subscription subscription;
    private final Run run;

    PreparationWork(Turn turn) {
        this.turn = turn;
        subscription = turn.pinned()
                .subscription(requireNonNull(turn.record().subject().subscription()));
        run = requireNonNull(turn.record().run());
    }

    Ending run() throws ReportException {
        Store store = turn.shop().store();
        Optional<String> refusal =
                Permission.refusal(turn.current(), turn.record().subject());
        if (refusal.isPresent()) {
            return new Ending.Finished(Status.DENIED, refusal.get(), false);
        }
        if (store.patiently(tables -> tables.tasks().hasEarlier(Lanes.ofReport(subscription.report()), run.id()))) {
            return new Ending.NotYet(
                    "waiting for the report's new snapshot",
                    store.clock().instant().plus(SNAPSHOT_POLL));
        }
        Condition condition = subscription.when();
        Optional<Ending> unmet = condition == null ? Optional.empty() : unmet(condition);
        if (unmet.isPresent()) {
            return unmet.get();
        }
        return new Ending.Replaced(store.patiently(tables -> turn.shop()
                .notifications()
                .of(tables, subscription, run, turn.record().origin(), null)));
    }

    private Optional<Ending> unmet(Condition condition) throws ReportException {
        Condition.Patience patience = condition.patience();
        String answer = "its condition returned no row";
        try {
            if (turn.shop().runner().holds(condition, turn.order(), turn.lease().cancellation())) {
                return Optional.empty();
            }
        } catch (ReportException e) {
            // A warehouse that is down for its load is just what a waiting condition waits for.
            if (patience == null || !e.isTemporary() || turn.lease().isInterrupted()) {
                throw e;
            }
            answer = String.valueOf(e.getMessage());
        }
        return Optional.of(
                patience == null ? new Ending.Finished(Status.SKIPPED, answer) : waitOrFail(patience, answer));
    }

    /** From when the run was queued rather than due, so that a late run or a replay waits as long as any other. */
    private Ending waitOrFail(Condition.Patience patience, String answer) {
        Instant now = turn.shop().store().clock().instant();
        Instant end = requireNonNullElse(
                        turn.record().replayedAt(), turn.record().createdAt())
                .plus(patience.limit());
        if (!now.isBefore(end)) {
            return new Ending.Finished(
                    Status.FAILED, "gave up after waiting " + Durations.format(patience.limit()) + ": " + answer);
        }
        return new Ending.NotYet(
                "waiting until "
                        + Times.iso(end.atZone(turn.record().origin().due().getZone())) + ": " + answer,
                Collections.min(List.of(now.plus(patience.every()), end)));
    }
}
