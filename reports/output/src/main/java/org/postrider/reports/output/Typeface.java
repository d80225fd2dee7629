package org.postrider.reports.output;

/** A font as a report asks for it, whether or not this machine has it. */
public record Typeface(String family, boolean bold, boolean italic) {
    public static Typeface plain(boolean bold) {
        return new Typeface("Arial", bold, false);
    }

    /** For a style in a file. A family's name can come from a row, so only what a name needs is kept. */
    public String safeFamily() {
        return family.replaceAll("[^\\p{L}\\p{N} -]", "");
    }
}
