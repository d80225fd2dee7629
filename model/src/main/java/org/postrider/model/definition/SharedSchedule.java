package org.postrider.model.definition;

import java.util.List;
import java.util.Set;
import org.postrider.model.schedule.Schedule;

/** A schedule under a name, which fires everything that uses it. */
public record SharedSchedule(String name, Schedule schedule) implements Definition {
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
        return List.of(new Trigger.Timed(schedule, new Action(EventType.SCHEDULE, name)));
    }
}
