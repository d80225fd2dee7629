package org.postrider.reports.sql;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.postrider.model.settings.Complaint;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** One way of writing rows to a file. Options reach the other methods only after passing {@link #check}. */
interface TableFormat {
    List<Complaint> check(Map<String, String> options);

    FileType fileType(Map<String, String> options);

    /** Leaves {@code out} open. */
    RenderSummary write(Rows rows, Map<String, String> options, OutputStream out) throws ReportException, IOException;
}
