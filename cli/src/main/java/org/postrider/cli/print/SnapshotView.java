package org.postrider.cli.print;

import java.util.List;
import java.util.Set;
import org.postrider.admin.json.SnapshotJson;
import org.postrider.queue.value.Snapshot;
import org.postrider.schema.sql.Json;

/** Prints reports' snapshots. */
public final class SnapshotView {
    private SnapshotView() {}

    public static void print(List<Snapshot> snapshots, Terminal terminal) {
        if (snapshots.isEmpty()) {
            terminal.say("No snapshots are kept.");
            return;
        }
        Set<Long> current = SnapshotJson.current(snapshots);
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
}
