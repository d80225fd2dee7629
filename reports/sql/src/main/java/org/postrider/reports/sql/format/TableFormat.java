package org.postrider.reports.sql.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.postrider.reports.api.ReportException;

/** One way of writing rows to a file. */
public interface TableFormat {
    /** Leaves {@code out} open. */
    void write(Sheet sheet, Map<String, String> options, OutputStream out) throws ReportException, IOException;
}
