package org.postrider.queue.value;

import java.time.Instant;

/** One try at a task, and how it ended. */
public record RecordedAttempt(
        int number, String node, Instant startedAt, Instant finishedAt, Status status, String message) {}
