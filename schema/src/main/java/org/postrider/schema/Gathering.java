package org.postrider.schema;

import java.time.Duration;

/**
 * Lets a batch grow. Under load, a statement costs nearly as much for five rows as for fifty, so a thread that has just
 * handled a crowd waits as long again before it takes the next. Anybody who comes alone never waits.
 */
public final class Gathering {
    private static final int CROWD = 6;
    private static final Duration LONGEST = Duration.ofMillis(15);

    private long untilNanos = System.nanoTime();
    private long beganNanos;

    /** Before a batch is taken. */
    public void await() {
        Waiting.forAbout(Duration.ofNanos(untilNanos - System.nanoTime()));
        beganNanos = System.nanoTime();
    }

    /** After it has been dealt with. */
    public void handled(int items) {
        long now = System.nanoTime();
        untilNanos = now + (items < CROWD ? 0 : Math.min(now - beganNanos, LONGEST.toNanos()));
    }
}
