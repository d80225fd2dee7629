package org.postrider.schema.value;

import java.time.Instant;

/** A daemon, with the time of its last heartbeat and whether that is recent enough to count it as alive. */
public record NodeStatus(Daemon daemon, Instant beatAt, boolean alive) {}
