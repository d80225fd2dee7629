package org.postrider.queue.value;

import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/**
 * The records that wait for a retry because of one channel or one data source. Work that has neither is a group too.
 *
 * @param latestId the newest of them
 * @param reason why that one's last attempt failed
 */
public record RetryGroup(
        @Nullable String channel, @Nullable String dataSource, long count, long latestId, String reason) {
    public String subject() {
        return channel != null
                ? "channel " + channel
                : dataSource != null ? "data source " + dataSource : "the processor";
    }

    /** Returns a text such as {@code 3 records wait for a retry}. */
    public String waiting() {
        return Words.count(count, "record") + (count == 1 ? " waits" : " wait") + " for a retry";
    }
}
