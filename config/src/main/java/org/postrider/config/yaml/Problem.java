package org.postrider.config.yaml;

/** A mistake or a warning: the place, the value found and the cure. */
public record Problem(Location place, String message) {
    @Override
    public String toString() {
        return place + ": " + message;
    }

    public String asWarning() {
        return place + ": warning: " + message;
    }
}
