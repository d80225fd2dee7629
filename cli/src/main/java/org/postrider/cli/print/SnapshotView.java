package org.postrider.cli.print;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Set;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.Snapshot;

/** Reports' snapshots, as they are shown. */
public final class SnapshotView {
    private SnapshotView() {}

    public static List<JsonObject> json(List<Snapshot> snapshots) {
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

    public static void print(List<Snapshot> snapshots, Terminal terminal) {
        if (snapshots.isEmpty()) {
            terminal.say("No snapshots are kept.");
            return;
        }
        Set<Long> current = current(snapshots);
        var table = new Table("ID", "REPORT", "TAKEN", "ROWS", "CURRENT", "PARAMETERS");
        snapshots.forEach(it -> table.row(
                it.id(),
                it.report(),
                RecordView.time(it.takenAt().atZone(it.due().getZone())),
                it.rowCount(),
                current.contains(it.id()) ? "yes" : null,
                Json.writeParameters(it.parameters())));
        table.print(terminal);
    }

    /** Of each report, the first that is served, since they come newest first. */
    private static Set<Long> current(List<Snapshot> snapshots) {
        return Set.copyOf(snapshots.stream()
                .filter(Snapshot::served)
                .collect(toMap(Snapshot::report, Snapshot::id, (newer, older) -> newer))
                .values());
    }
}
