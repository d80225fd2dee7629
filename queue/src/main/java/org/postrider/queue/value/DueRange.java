package org.postrider.queue.value;

import java.time.Instant;

/** The due times that one record stands for: so many, up to the last. */
public record DueRange(long count, Instant last) {}
