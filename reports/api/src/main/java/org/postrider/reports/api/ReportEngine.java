package org.postrider.reports.api;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.settings.ReportRules;

/** Renders one kind of report. One instance serves all workers at once. */
public interface ReportEngine extends ReportRules {
    boolean renders(Report report);

    /** Asked only about a format that passed {@link #checkOptions}. */
    FileType fileType(Format format);

    /** What {@link #render} will ask its data sources, so that the answers can be recorded once and used many times. */
    List<Query> queries(RenderRequest request);

    /** Streams the report, and leaves {@code out} open. */
    RenderSummary render(RenderRequest request, Format format, DataSources data, OutputStream out)
            throws ReportException, IOException;
}
