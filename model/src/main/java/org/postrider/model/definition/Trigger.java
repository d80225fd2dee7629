package org.postrider.model.definition;

import org.postrider.model.schedule.Schedule;

/** What sets off an action without anybody asking for it. */
public sealed interface Trigger {
    Action action();

    static Trigger of(ScheduleUse use, Action action) {
        return use instanceof ScheduleUse.Shared shared
                ? new Following(new Action(EventType.SCHEDULE, shared.name()), action)
                : new Timed(((ScheduleUse.Private) use).schedule(), action);
    }

    /** The agent queues it. */
    record Timed(Schedule schedule, Action action) implements Trigger {}

    /** The processor does it as part of another event. */
    record Following(Action cause, Action action) implements Trigger {}
}
