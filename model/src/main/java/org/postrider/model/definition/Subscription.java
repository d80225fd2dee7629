package org.postrider.model.definition;

import static java.util.stream.Collectors.toSet;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Ordered;
import org.postrider.model.text.Value;

/**
 * Sends a report somewhere, with its owner's permission.
 *
 * @param schedule null if it runs only when fired, or on its report's snapshots
 * @param zone the zone of its placeholders; null for its schedule's, else UTC
 * @param parameters may hold placeholders
 */
public record Subscription(
        String name,
        String report,
        String owner,
        @Nullable ScheduleUse schedule,
        boolean onSnapshot,
        @Nullable ZoneId zone,
        Map<String, Value> parameters,
        @Nullable Condition when,
        boolean skipIfEmpty,
        @Nullable Deadline deadline,
        List<Delivery> deliver)
        implements Definition {

    public Subscription {
        if (onSnapshot && schedule != null) {
            throw new InvalidValueException("schedule and onSnapshot exclude each other; keep one of them");
        }
        parameters = Ordered.copyOf(parameters);
        deliver = List.copyOf(deliver);
    }

    @Override
    public Kind kind() {
        return Kind.SUBSCRIPTION;
    }

    @Override
    public Set<Key> references() {
        Set<Key> keys = new TreeSet<>(List.of(new Key(Kind.REPORT, report), new Key(Kind.USER, owner)));
        if (schedule != null) {
            keys.addAll(schedule.references());
        }
        return keys;
    }

    @Override
    public List<Trigger> triggers() {
        var run = new Action(EventType.SUBSCRIPTION, name);
        if (onSnapshot) {
            return List.of(new Trigger.Following(new Action(EventType.SNAPSHOT_UPDATED, report), run));
        }
        return schedule == null ? List.of() : List.of(Trigger.of(schedule, run));
    }

    @Override
    public Set<String> dataSources() {
        return when == null ? Set.of() : when.source().dataSources();
    }

    @Override
    public Set<String> channels() {
        return deliver.stream().map(Delivery::via).collect(toSet());
    }
}
