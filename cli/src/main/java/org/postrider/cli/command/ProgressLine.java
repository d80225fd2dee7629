package org.postrider.cli.command;

import java.time.Duration;
import org.postrider.cli.print.Terminal;

/** Tells of long work on standard error: only news, and at most every two seconds. */
final class ProgressLine {
    private static final long QUIET_NANOS = Duration.ofSeconds(2).toNanos();

    private final Terminal terminal;
    private long shownAt = System.nanoTime();
    private String shown = "";

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    void show(String line) {
        if (!line.equals(shown) && System.nanoTime() - shownAt >= QUIET_NANOS) {
            terminal.warn(line);
            shown = line;
            shownAt = System.nanoTime();
        }
    }
}
