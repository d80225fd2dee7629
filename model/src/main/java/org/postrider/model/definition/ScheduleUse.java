package org.postrider.model.definition;

import java.util.List;
import java.util.Set;
import org.postrider.model.schedule.Schedule;

/** A definition uses either a shared schedule, by name, or a private one that is written in place. */
public sealed interface ScheduleUse {
    Set<Key> references();

    record Shared(String name) implements ScheduleUse {
        @Override
        public Set<Key> references() {
            return Set.of(new Key(Kind.SCHEDULE, name));
        }
    }

    /** A private schedule has no name, but {@code preview} finds it by an alias. */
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
