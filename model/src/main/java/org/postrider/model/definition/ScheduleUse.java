package org.postrider.model.definition;

import java.util.List;
import java.util.Set;
import org.postrider.model.schedule.Schedule;

/** Where a definition takes a schedule: a shared one by name, or one of its own written in place. */
public sealed interface ScheduleUse {
    Set<Key> references();

    record Shared(String name) implements ScheduleUse {
        @Override
        public Set<Key> references() {
            return Set.of(new Key(Kind.SCHEDULE, name));
        }
    }

    /** It has no name, but {@code preview} finds it by an alias. */
    record Private(Schedule schedule, List<String> aliases) implements ScheduleUse {
        public Private {
            aliases = List.copyOf(aliases);
        }

        public Private(Schedule schedule) {
            this(schedule, List.of());
        }

        @Override
        public Set<Key> references() {
            String calendar = schedule.calendar();
            return calendar == null ? Set.of() : Set.of(new Key(Kind.CALENDAR, calendar));
        }
    }
}
