package org.postrider.processor.task;

import java.io.IOException;
import java.util.List;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.text.Words;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.BusyException;
import org.postrider.reports.runner.Content;
import org.postrider.reports.runner.Order;
import org.postrider.schema.table.NewEvent;
import org.postrider.schema.table.Origin;
import org.postrider.schema.table.Snapshot;
import org.postrider.schema.table.Status;
import org.postrider.schema.table.Tables;

/** Queries a report ahead of time: for a snapshot, for its history, or for its cache. */
final class SnapshotWork {
    private final Turn turn;
    private final Order order;

    SnapshotWork(Turn turn) {
        this.turn = turn;
        order = turn.order(turn.plan().parts().get(0));
    }

    Ending fillCache() throws ReportException, BusyException, IOException {
        try (Content rows = turn.shop()
                .runner()
                .cached(order, turn.lease().claim(), turn.lease().cancellation())) {
            turn.findings().setRowCount(rows.rows());
            rows.notes().forEach(turn.findings()::note);
            return new Ending.Finished(Status.DONE, "cached " + Words.count(rows.rows(), "row"));
        }
    }

    /** Nothing changes unless the query succeeds, and then everything does, in the transaction that ends the task. */
    Ending take(boolean served) throws ReportException, BusyException, IOException {
        String report = order.report().name();
        if (served
                && turn.shop()
                        .store()
                        .patiently(tables -> tables.snapshots().toServe(report, null))
                        .filter(it -> it.run().id() > order.run().id())
                        .isPresent()) {
            return new Ending.Finished(Status.SKIPPED, "a later refresh has succeeded meanwhile", false);
        }
        try (Content rows = turn.shop()
                .runner()
                .takeSnapshot(order, turn.lease().claim(), turn.lease().cancellation())) {
            turn.findings().setRowCount(rows.rows());
            rows.notes().forEach(turn.findings()::note);
            Origin origin = turn.record().origin();
            var snapshot = new Snapshot(
                    0,
                    report,
                    served,
                    turn.shop().runner().snapshotKey(order).key(),
                    origin.eventId(),
                    order.run(),
                    order.due(),
                    order.parameters().texts(),
                    rows.rows(),
                    rows.madeAt());
            return new Ending.Effective(tables -> enter(snapshot, tables));
        }
    }

    private Ending.Finished enter(Snapshot snapshot, Tables tables) {
        if (!tables.snapshots().add(snapshot)) {
            return new Ending.Finished(Status.FAILED, "its rows were removed before they could be entered; replay it");
        }
        tables.snapshots()
                .trim(
                        snapshot.report(),
                        snapshot.served(),
                        order.report().reuse().retention(snapshot.served()));
        var updated = new Action(EventType.SNAPSHOT_UPDATED, snapshot.report());
        if (snapshot.served() && !tables.followers().of(updated).isEmpty()) {
            tables.events().add(List.of(NewEvent.raised(updated, snapshot.due().toInstant(), snapshot.eventId())));
        }
        return new Ending.Finished(
                Status.DONE,
                (snapshot.served() ? "refreshed the snapshot, with " : "added a snapshot to the history, with ")
                        + Words.count(snapshot.rowCount(), "row"));
    }
}
