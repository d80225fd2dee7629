package org.postrider.reports.api;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * The outcome of a rendering.
 *
 * @param warnings what the reader should know, such as a character that the encoding lacks
 * @param regions for the CSV of a report file, the name of each block; an empty one is for the values outside any region
 */
public record RenderSummary(long rows, List<String> warnings, List<String> regions) implements Serializable {
    public RenderSummary {
        warnings = List.copyOf(warnings);
        regions = List.copyOf(regions);
    }

    public RenderSummary(long rows, List<String> warnings) {
        this(rows, warnings, List.of());
    }

    /** Returns this summary with notes on its rows before its own warnings. */
    public RenderSummary noting(List<String> notes) {
        return new RenderSummary(
                rows, Stream.concat(notes.stream(), warnings.stream()).toList(), regions);
    }
}
