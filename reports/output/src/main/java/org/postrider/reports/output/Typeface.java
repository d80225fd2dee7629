package org.postrider.reports.output;

/** A font as a report asks for it, whether or not this machine has it. */
public record Typeface(String family, boolean bold, boolean italic) {
    public static Typeface plain(boolean bold) {
        return new Typeface("Arial", bold, false);
    }
}
