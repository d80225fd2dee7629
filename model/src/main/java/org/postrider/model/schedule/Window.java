package org.postrider.model.schedule;

import java.time.LocalTime;
import org.postrider.model.text.InvalidValueException;

/** A part of each day, both ends included. One that ends before it starts runs through midnight. */
public record Window(LocalTime from, LocalTime to) {
    public Window {
        if (from.equals(to)) {
            throw new InvalidValueException("between starts and ends at " + from + "; give two different times");
        }
    }

    boolean crossesMidnight() {
        return to.isBefore(from);
    }
}
