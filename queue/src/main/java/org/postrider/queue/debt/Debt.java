package org.postrider.queue.debt;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Key;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Run;
import org.postrider.queue.value.Status;

/**
 * A record in trouble, with what it owes. It is settled when all of its parts are.
 *
 * @param runSize how many records its run has
 */
record Debt(HistoryRecord record, List<Part> parts, long runSize) {
    /**
     * A part is what one recipient or other destination is owed, for one set of parameter values.
     *
     * @param digests a delivery that has any of them settles it
     * @param due a delivery that was due earlier does not settle it
     */
    record Part(Set<String> digests, Instant due) {}

    /**
     * Returns the definition that the debt is about. A shared schedule misses a time by itself only if nothing follows
     * it.
     */
    Optional<Key> about() {
        return record.origin()
                .action()
                .filter(it -> it.type() != EventType.SCHEDULE || record.status() != Status.MISSED)
                .map(Action::key);
    }

    String name() {
        return requireNonNullElse(record.origin().data(), "").strip();
    }

    String subject() {
        return requireNonNullElse(
                        record.subject().subscription(),
                        record.origin().type() + " " + record.origin().data())
                + (record.channel() == null ? "" : " via " + record.channel());
    }

    long runId() {
        Run run = record.run();
        return run == null ? 0 : run.id();
    }

    /** A replay that fails is owed anew, whatever was delivered before it. */
    Instant since() {
        return record.isReplayedInPlace()
                ? requireNonNullElse(record.replayedAt(), record.createdAt())
                : record.createdAt();
    }

    Instant endedAt() {
        return requireNonNull(record.finishedAt());
    }
}
