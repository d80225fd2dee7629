package org.postrider.reports.rdl.design;

/** A use of an unsupported feature in a report file. */
public record Finding(SourceLocation place, String message) {
    @Override
    public String toString() {
        return place.say(message);
    }
}
