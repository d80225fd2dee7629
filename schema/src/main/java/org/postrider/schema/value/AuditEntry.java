package org.postrider.schema.value;

import java.time.Instant;

/** One line of the audit trail, which says who did what, and when. */
public record AuditEntry(long id, Instant at, String who, String action, String detail) {}
