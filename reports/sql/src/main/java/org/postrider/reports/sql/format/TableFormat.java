package org.postrider.reports.sql.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.postrider.model.settings.Complaint;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.ReportException;

/** One way of writing rows to a file. An option that is wrong or unknown is passed over by all but {@link #check}. */
public interface TableFormat {

    default List<Complaint> check(Map<String, String> options) {
        return new FormatOptions(options).complaints();
    }

    FileType fileType(Map<String, String> options);

    /** Leaves {@code out} open. */
    void write(Sheet sheet, Map<String, String> options, OutputStream out) throws ReportException, IOException;
}
