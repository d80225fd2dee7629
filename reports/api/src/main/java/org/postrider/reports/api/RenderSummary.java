package org.postrider.reports.api;

import java.util.List;

/**
 * What a rendering came to.
 *
 * @param warnings what the reader should know, such as a character that the encoding lacks
 */
public record RenderSummary(long rows, List<String> warnings) {
    public RenderSummary {
        warnings = List.copyOf(warnings);
    }
}
