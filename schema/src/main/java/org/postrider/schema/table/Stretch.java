package org.postrider.schema.table;

import java.time.Instant;

/** The due times that one record stands for: so many, up to the last. */
public record Stretch(long count, Instant last) {}
