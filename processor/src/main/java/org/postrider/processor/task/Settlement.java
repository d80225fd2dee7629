package org.postrider.processor.task;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;
import org.postrider.queue.table.Events;
import org.postrider.queue.table.History;
import org.postrider.queue.table.Leases;
import org.postrider.queue.table.Ledger;
import org.postrider.queue.table.Results;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.RecordUpdate;
import org.postrider.queue.value.RecordedAttempt;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Tables;

/** Writes down how a turn at a task ended, if the task is still this node's. */
final class Settlement {
    private static final Duration LONGEST_DELAY = Duration.ofDays(30);

    private static final int RECORDS_AT_ONCE = 500;
    private static final long CHARACTERS_AT_ONCE = 4_000_000;

    private final Tables tables;
    private final Ledger ledger;
    private final Claim held;
    private final HistoryRecord record;
    private final AttemptState findings;

    /**
     * What became of the record.
     *
     * @param again when the task is next due, if it waits
     */
    record Result(Status status, String message, Optional<Instant> again) {}

    /**
     * Prepares to settle.
     *
     * @param ledger for the caller to write
     * @param held locked in this transaction
     */
    Settlement(Tables tables, Ledger ledger, Claim held, HistoryRecord record, AttemptState findings) {
        this.tables = tables;
        this.ledger = ledger;
        this.held = held;
        this.record = record;
        this.findings = findings;
    }

    /** Ends a turn, and records it as an attempt if it was one. */
    Result settle(AttemptResult ending, String node, Instant startedAt, Duration lease) {
        if (ending instanceof AttemptResult.Effective effective && held.cancelledBy() == null) {
            return settle(effective.effect().apply(tables), node, startedAt, lease);
        }

        int attempts = record.attempts() + (ending.attempted() ? 1 : 0);
        Result result = apply(ending, attempts, lease);
        if (ending.attempted()) {
            Result own = ofAttempt(ending, result);
            ledger.note(
                    record.id(),
                    new RecordedAttempt(attempts, node, startedAt, tables.now(), own.status(), own.message()));
        }
        return result;
    }

    private Result apply(AttemptResult ending, int attempts, Duration lease) {
        if (ending instanceof AttemptResult.Finished finished) {
            return finish(finished.status(), attempts, findings.withNotes(finished.message()));
        }
        if (ending instanceof AttemptResult.Stepped stepped) {
            return step(stepped, attempts);
        }
        if (held.cancelledBy() != null) {
            return finish(Status.CANCELLED, attempts, "cancelled by " + held.cancelledBy());
        }
        if (ending instanceof AttemptResult.Replaced replaced) {
            return replace(replaced.records());
        }
        if (ending instanceof AttemptResult.NotYet notYet) {
            Leases.in(tables).postpone(held, notYet.askAgainAt(), held.retries());
            return unfinished(notYet.message(), Optional.of(notYet.askAgainAt()));
        }
        if (ending instanceof AttemptResult.Retry retry) {
            return retry(retry, attempts, findings.withNotes(retry.message()));
        }
        if (ending instanceof AttemptResult.Awaiting awaiting
                && Results.in(tables).isBeingMade(awaiting.resultKey())) {
            Instant until = tables.now().plus(lease);
            Leases.in(tables).await(held, awaiting.resultKey(), until);
            return unfinished(record.message(), Optional.of(until));
        }
        return handBack(held.lostLeases(), record.message());
    }

    /** A job's step and a try that failed have outcomes of their own, whatever becomes of the record. */
    private Result ofAttempt(AttemptResult ending, Result ofRecord) {
        if (ending instanceof AttemptResult.Stepped stepped) {
            return new Result(stepped.status(), stepped.message(), Optional.empty());
        }
        return ending instanceof AttemptResult.Retry retry
                ? new Result(Status.FAILED, findings.withNotes(retry.message()), Optional.empty())
                : ofRecord;
    }

    Result finish(Status status, int attempts, String message) {
        note(status, attempts, message);
        return new Result(status, message, Optional.empty());
    }

    Result handBack(int lostLeases, String message) {
        Leases.in(tables).handBack(held, lostLeases);
        return unfinished(message, Optional.empty());
    }

    private Result step(AttemptResult.Stepped stepped, int attempts) {
        stepped.raised().ifPresent(event -> Events.in(tables).add(List.of(event)));
        if (held.cancelledBy() != null) {
            return finish(Status.CANCELLED, attempts, "cancelled by " + held.cancelledBy() + "; " + stepped.message());
        }
        if (stepped.then() instanceof AttemptResult.Then.Ends ends) {
            return finish(ends.status(), attempts, ends.message());
        }
        var next = (AttemptResult.Then.GoesOn) stepped.then();
        Leases.in(tables).advance(held, next.at(), next.dataSource().orElse(null));
        Status status = next.isRetry() ? Status.RETRYING : Status.QUEUED;
        note(status, attempts, stepped.message());
        return new Result(status, stepped.message(), Optional.of(next.at()));
    }

    private Result replace(Iterable<NewRecord> records) {
        Leases.in(tables).finish(List.of(held.id()));
        History.in(tables).delete(List.of(record.id()));
        List<NewRecord> batch = new ArrayList<>();
        long characters = 0;
        for (NewRecord made : records) {
            batch.add(made);
            characters += made instanceof NewRecord.Queued work ? work.plan().characters() : 0;
            if (batch.size() == RECORDS_AT_ONCE || characters > CHARACTERS_AT_ONCE) {
                History.in(tables).add(batch);
                batch.clear();
                characters = 0;
            }
        }
        History.in(tables).add(batch);
        return new Result(Status.QUEUED, "gave way to its notifications", Optional.empty());
    }

    private Result retry(AttemptResult.Retry retry, int attempts, String message) {
        int most = retry.policy().maxNumberOfRetries();
        if (held.retries() >= most) {
            return finish(
                    Status.FAILED,
                    attempts,
                    message + (most == 0 ? "" : "; gave up after " + Words.count(most + 1L, "attempt")));
        }
        Instant again = tables.now()
                .plus(Collections.min(
                        List.of(retry.after().orElse(retry.policy().periodBetweenRetries()), LONGEST_DELAY)));
        String full = message + "; retry " + (held.retries() + 1) + " of " + most + " at "
                + Times.iso(again.atZone(record.origin().due().getZone()));
        Leases.in(tables).postpone(held, again, held.retries() + 1);
        note(Status.RETRYING, attempts, full);
        return new Result(Status.RETRYING, full, Optional.of(again));
    }

    private Result unfinished(String message, Optional<Instant> again) {
        Status status = held.retries() > 0 ? Status.RETRYING : Status.QUEUED;
        note(status, record.attempts(), message);
        return new Result(Status.QUEUED, message, again);
    }

    private void note(Status status, int attempts, String message) {
        ledger.note(
                new RecordUpdate(record.id(), status, attempts, message, held.fence(), findings.progress()),
                findings.recipients());
    }
}
