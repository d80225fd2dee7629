package org.postrider.admin.json;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Set;
import org.postrider.queue.value.Snapshot;
import org.postrider.schema.sql.Json;

/** Writes reports' snapshots as JSON. */
public final class SnapshotJson {
    private SnapshotJson() {}

    public static List<JsonObject> of(List<Snapshot> snapshots) {
        Set<Long> current = current(snapshots);
        return snapshots.stream()
                .map(it -> new JsonObject()
                        .put("id", it.id())
                        .put("report", it.report())
                        .put("current", current.contains(it.id()))
                        .put("due", it.due())
                        .put("takenAt", it.takenAt())
                        .put("rowCount", it.rowCount())
                        .put("parameters", Json.plain(it.parameters())))
                .toList();
    }

    /** Picks each report's first served snapshot, since they come newest first. */
    public static Set<Long> current(List<Snapshot> snapshots) {
        return Set.copyOf(snapshots.stream()
                .filter(Snapshot::served)
                .collect(toMap(Snapshot::report, Snapshot::id, (newer, older) -> newer))
                .values());
    }
}
