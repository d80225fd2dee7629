package org.postrider.model.definition;

import static java.util.stream.Collectors.toSet;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Ordered;
import org.postrider.model.text.Value;

/**
 * Sends a report somewhere, with its owner's permission.
 *
 * @param schedule null if it runs only when fired
 * @param zone the zone of its placeholders; null for its schedule's, else UTC
 * @param parameters may hold placeholders
 */
public record Subscription(
        String name,
        String report,
        String owner,
        @Nullable ScheduleUse schedule,
        @Nullable ZoneId zone,
        Map<String, Value> parameters,
        boolean skipIfEmpty,
        List<Delivery> deliver)
        implements Definition {

    public Subscription {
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
        return schedule == null ? List.of() : List.of(Trigger.of(schedule, new Action(EventType.SUBSCRIPTION, name)));
    }

    @Override
    public Set<String> channels() {
        return deliver.stream().map(Delivery::via).collect(toSet());
    }
}
