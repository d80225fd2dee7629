package org.postrider.schema.table;

import java.time.Instant;

/** One try at a task, and how it ended. */
public record Attempt(int number, String node, Instant startedAt, Instant finishedAt, Status status, String message) {}
