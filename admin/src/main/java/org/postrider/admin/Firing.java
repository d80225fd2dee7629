package org.postrider.admin;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Facts;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.model.text.Value;
import org.postrider.schema.Store;
import org.postrider.schema.table.HistoryRecord;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.NewEvent;
import org.postrider.schema.table.Status;

/** Queues events for an operator, who hears of a mistake at once rather than from the history. */
public final class Firing {
    private final Store store;

    public Firing(Store store) {
        this.store = store;
    }

    /**
     * Queues one event, and returns its id.
     *
     * @param due null for now
     */
    public long fire(
            Action action, Map<String, Value> parameters, @Nullable String key, @Nullable Instant due, String who) {
        return store.transaction(tables -> {
            check(tables.catalog(), action, parameters, requireNonNullElse(due, tables.now()));
            String json = Json.writeParameters(parameters);
            long id = tables.events()
                    .add(List.of(new NewEvent(action.type().label(), action.name(), json, key, due, null, null)))
                    .get(0);
            tables.audit()
                    .add(who, "fire", "event " + id + " for " + action.key() + (json == null ? "" : " with " + json));
            return id;
        });
    }

    /** What an event has led to so far. */
    public record Outcome(boolean isComplete, List<Selection.Entry> entries) {
        /** Skipping an empty report, or a key that was used, is what was asked for. A pause is not. */
        public boolean isSuccess() {
            return isComplete
                    && !entries.isEmpty()
                    && entries.stream()
                            .map(Selection.Entry::record)
                            .noneMatch(it ->
                                    it.status().isTrouble() || it.status() == Status.CANCELLED || it.pauseId() != null);
        }

        public String progress() {
            List<HistoryRecord> open = entries.stream()
                    .map(Selection.Entry::record)
                    .filter(it -> !it.status().isFinished())
                    .toList();
            return entries.isEmpty()
                    ? "Waiting for a processor to take it up"
                    : "Finished " + (entries.size() - open.size()) + " of " + entries.size()
                            + open.stream()
                                    .map(HistoryRecord::message)
                                    .filter(it -> !it.isEmpty())
                                    .findFirst()
                                    .map(it -> "; " + it)
                                    .orElse("");
        }
    }

    public Outcome outcome(long eventId) {
        return store.patiently(tables -> {
            boolean complete = !tables.events().isUnderWay(eventId);
            return new Outcome(
                    complete, Selection.withRecipients(tables, tables.search().ofEvent(eventId)));
        });
    }

    private static void check(Catalog catalog, Action action, Map<String, Value> parameters, Instant due) {
        if (catalog.get(action.key()) instanceof Subscription subscription) {
            ParameterValues.resolve(
                    catalog.report(subscription.report()),
                    parameters,
                    subscription.parameters(),
                    Facts.of(subscription, catalog, due));
        }
    }
}
