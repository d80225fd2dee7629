package org.postrider.reports.api;

import java.util.List;

/**
 * What a rendering came to.
 *
 * @param warnings what the reader should know, such as a character that the encoding lacks
 * @param regions for the CSV of a report file, the name of each block; an empty one is for the values outside any region
 */
public record RenderSummary(long rows, List<String> warnings, List<String> regions) {
    public RenderSummary {
        warnings = List.copyOf(warnings);
        regions = List.copyOf(regions);
    }

    public RenderSummary(long rows, List<String> warnings) {
        this(rows, warnings, List.of());
    }
}
