package org.postrider.admin;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** All that an event led to, once it has all finished. */
    public Optional<List<HistoryRecord>> outcome(long eventId) {
        return store.patiently(tables -> tables.events().isUnderWay(eventId)
                ? Optional.empty()
                : Optional.of(tables.search().ofEvent(eventId)));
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
