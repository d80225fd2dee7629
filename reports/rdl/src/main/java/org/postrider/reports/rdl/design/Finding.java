package org.postrider.reports.rdl.design;

/** Something in a report file that is not supported. */
public record Finding(SourceLocation place, String message) {
    @Override
    public String toString() {
        return place.say(message);
    }
}
