package org.postrider.model.definition;

import org.postrider.model.schedule.BusinessDays;

/** Business days under a name, for schedules to refer to. */
public record Calendar(String name, BusinessDays days) implements Definition {
    @Override
    public Kind kind() {
        return Kind.CALENDAR;
    }
}
