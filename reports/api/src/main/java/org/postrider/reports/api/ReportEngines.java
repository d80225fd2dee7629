package org.postrider.reports.api;

import org.postrider.model.definition.Format;
import org.postrider.model.settings.ReportRules;

/** All installed engines as one, with the formats that they write. */
public interface ReportEngines extends ReportEngine, ReportRules {
    /** Asked only about a format that passed {@link #checkOptions}. */
    FileType fileType(Format format);
}
