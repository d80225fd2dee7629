package org.postrider.model.definition;

import java.util.List;
import org.postrider.model.schedule.Schedule;

/** A trigger fires an action without anybody asking for it. */
public sealed interface Trigger {
    Action action();

    static Trigger of(ScheduleUse use, Action action) {
        return use instanceof ScheduleUse.Private own
                ? new Timed(own.schedule(), action, own.aliases())
                : new Following(new Action(EventType.SCHEDULE, ((ScheduleUse.Shared) use).name()), action);
    }

    /** The agent queues this action at each due time. */
    record Timed(Schedule schedule, Action action, List<String> aliases) implements Trigger {}

    /** The processor performs this action as part of another event. */
    record Following(Action cause, Action action) implements Trigger {}
}
