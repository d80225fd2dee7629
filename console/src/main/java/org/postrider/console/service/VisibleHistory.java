package org.postrider.console.service;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Namesakes;
import org.postrider.admin.Selection;
import org.postrider.admin.disclosure.Disclosure;
import org.postrider.console.http.Caller;
import org.postrider.model.definition.Kind;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;

/** The history as one caller sees it. The records of an earlier user of the caller's name are not the caller's. */
public final class VisibleHistory {
    private final VisibleCatalog catalog;
    private final Caller caller;
    private final Namesakes namesakes;

    VisibleHistory(VisibleCatalog catalog, Namesakes namesakes) {
        this.catalog = catalog;
        this.namesakes = namesakes;
        caller = catalog.caller();
    }

    /** Tells whether the caller may see what some reports showed to a record's owner. */
    public boolean maySeeAsOwnerOf(HistoryRecord record, List<String> reports) {
        return catalog.access().maySeeAs(isOwn(record) ? caller.name() : null, reports);
    }

    /** Returns what keeps errors that may quote a report's rows from a caller who may not see it. */
    public Disclosure disclosure() {
        Map<Map.Entry<Boolean, List<String>>, Boolean> answers = new HashMap<>();
        return new Disclosure(
                catalog.stored(),
                (record, reports) -> answers.computeIfAbsent(
                        Map.entry(isOwn(record), reports), it -> maySeeAsOwnerOf(record, reports)));
    }

    void checkMaySeeAsOwnerOf(HistoryRecord record, List<String> reports) {
        if (!maySeeAsOwnerOf(record, reports)) {
            String owner = record.subject().owner();
            throw ReportAccess.belongsTo((caller.name().equals(owner) ? "an earlier " : "") + owner);
        }
    }

    /** Returns null if the caller sees everybody's records. */
    HistoryFilter.@Nullable Owner owner() {
        return catalog.isOperator()
                ? null
                : new HistoryFilter.Owner(
                        caller.name(), Set.copyOf(catalog.names(Kind.SUBSCRIPTION)), namesakes.lastRemoval());
    }

    Predicate<HistoryRecord> records() {
        HistoryFilter.Owner owner = owner();
        return record -> owner == null || owner.owns(record);
    }

    boolean isRecipient(Selection.Entry entry) {
        return namesakes.wasSentTo(entry);
    }

    private boolean isOwn(HistoryRecord record) {
        return caller.name().equals(record.subject().owner()) && record.isAfter(namesakes.lastRemoval());
    }
}
