package org.postrider.queue.value;

import org.jspecify.annotations.Nullable;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/**
 * The tasks that need the same data source and the same channel. A processor claims from each line separately, so a
 * source or channel that is slow holds up only its own lines.
 *
 * @param dataSource null for tasks that query nothing
 * @param channel null for tasks that deliver nothing
 */
public record Line(
        boolean isJob,
        @Nullable String dataSource,
        @Nullable String channel) {
    public boolean isPausedBy(ActivePauses pauses) {
        return (channel != null && pauses.find(Pause.Scope.CHANNEL, channel).isPresent())
                || (dataSource != null
                        && pauses.find(Pause.Scope.DATA_SOURCE, dataSource).isPresent());
    }
}
