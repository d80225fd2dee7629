package org.postrider.model.definition;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;

/** The ways in which a report's rows outlive a run. Whatever is null is not in use. */
public record ReusePolicy(
        @Nullable SnapshotPolicy snapshot,
        @Nullable HistoryPolicy history,
        @Nullable CachePolicy cache) {
    public static final ReusePolicy NONE = new ReusePolicy(null, null, null);

    public ReusePolicy {
        if (snapshot != null && cache != null) {
            throw new InvalidValueException("snapshot and cache exclude each other; keep one of them");
        }
    }

    /** Returns the schedules, by the type of event that each fires. */
    public Map<EventType, ScheduleUse> schedules() {
        Map<EventType, @Nullable ScheduleUse> all = new EnumMap<>(EventType.class);
        all.put(EventType.SNAPSHOT, snapshot == null ? null : snapshot.schedule());
        all.put(EventType.HISTORY, history == null ? null : history.schedule());
        all.put(EventType.EXPIRE_CACHE, cache == null ? null : cache.expireOn());
        all.put(EventType.REFRESH_CACHE, cache == null ? null : cache.refreshOn());
        all.values().removeIf(Objects::isNull);
        return all;
    }

    /**
     * Returns the retention for all the report's snapshots, however they were taken, unless {@code history} has its
     * own.
     */
    public Retention retention(boolean ofServed) {
        if (snapshot != null && (ofServed || history == null)) {
            return snapshot.keep();
        }
        return history == null ? Retention.DEFAULT : history.keep();
    }
}
