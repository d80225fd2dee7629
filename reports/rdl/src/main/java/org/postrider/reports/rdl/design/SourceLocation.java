package org.postrider.reports.rdl.design;

/**
 * A position in a report file.
 *
 * @param item such as {@code Textbox Total}
 */
public record SourceLocation(String file, int line, String item) {
    public String say(String message) {
        return file + ":" + line + ": " + (item.isEmpty() ? "" : item + ": ") + message;
    }
}
