package org.postrider.model.definition;

import java.util.List;
import java.util.Set;
import org.postrider.model.schedule.Schedule;

/** A schedule under a name, which fires everything that uses it. A disabled one does that only when it is fired. */
public record SharedSchedule(String name, Schedule schedule, boolean disabled, List<String> aliases)
        implements Definition {
    public SharedSchedule {
        aliases = List.copyOf(aliases);
    }

    public SharedSchedule(String name, Schedule schedule) {
        this(name, schedule, false, List.of());
    }

    @Override
    public Kind kind() {
        return Kind.SCHEDULE;
    }

    @Override
    public Set<Key> references() {
        return new ScheduleUse.Private(schedule).references();
    }

    @Override
    public List<Trigger> triggers() {
        return List.of(new Trigger.Timed(schedule, new Action(EventType.SCHEDULE, name), aliases));
    }
}
