package org.postrider.model.settings;

import java.time.Duration;

/**
 * Says what is remembered, and for how long.
 *
 * @param keep for records, and used dedupe keys
 * @param keepFiles for what was sent
 * @param maxFileSize in bytes; a larger file is sent but not kept
 * @param maxSnapshotSize in bytes; a snapshot or a cache's rows that would be larger fail
 */
public record HistorySettings(Duration keep, Duration keepFiles, long maxFileSize, long maxSnapshotSize) {
    public static final HistorySettings DEFAULTS =
            new HistorySettings(Duration.ofDays(90), Duration.ofDays(7), 100_000_000, 1_000_000_000);
}
