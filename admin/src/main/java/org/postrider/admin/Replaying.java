package org.postrider.admin;

import java.util.List;
import java.util.Optional;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.schema.Store;
import org.postrider.schema.table.HistoryFilter;
import org.postrider.schema.table.HistoryRecord;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.Status;
import org.postrider.schema.table.StoredCatalog;
import org.postrider.schema.table.Tables;

/** Gives work that did not arrive another chance. */
public final class Replaying {
    private final Store store;

    public Replaying(Store store) {
        this.store = store;
    }

    /** A notification goes on under its own id, to those who lack it. Any other record has its event queued again. */
    public Tally replay(HistoryFilter filter, boolean dryRun, String who) {
        return Tally.over(
                store,
                filter,
                (tables, record) -> reasonToLeave(record, filter)
                        .or(() -> dryRun || replay(tables, record, who)
                                ? Optional.empty()
                                : Optional.of("replayed already")),
                (tables, ids) -> {
                    if (!dryRun) {
                        tables.audit().add(who, "replay", "records " + ids);
                    }
                });
    }

    private static Optional<String> reasonToLeave(HistoryRecord record, HistoryFilter filter) {
        Status status = record.status();
        if (!status.isFinished()) {
            return Optional.of("not finished");
        }
        if (status == Status.DELIVERED || status == Status.DONE) {
            return Optional.of("already " + status.label());
        }
        if (record.run() == null && record.replayedAt() != null) {
            return Optional.of("replayed already");
        }
        // Somebody decided that these should not be sent, so a broad filter must not undo that by the way.
        boolean askedFor = !filter.ids().isEmpty() || filter.statuses().contains(status);
        return status.isTrouble() || askedFor
                ? Optional.empty()
                : Optional.of(status.label() + ", which takes an id or --status");
    }

    private static boolean replay(Tables tables, HistoryRecord record, String who) {
        Run run = record.run();
        if (run == null) {
            boolean first = tables.history().markReplayed(record.id());
            if (first) {
                tables.events().add(List.of(record.again()));
            }
            return first;
        }
        // With no file to send again, it is today's definition that has the mended query.
        StoredCatalog catalog =
                tables.results().prepareReplay(run.id()) ? tables.catalogAt(run.revision()) : tables.catalog();
        if (!tables.history().reopen(record, catalog.revision(), "replayed by " + who)) {
            return false;
        }
        tables.recipients().oweAgain(record.id());
        tables.tasks()
                .addAgain(
                        record.id(),
                        catalog.find(new Key(
                                        Kind.REPORT,
                                        String.valueOf(record.subject().report())))
                                .flatMap(report -> ((Report) report)
                                        .source().dataSources().stream().findFirst())
                                .orElse(null));
        return true;
    }
}
