package org.postrider.model.settings;

import java.util.List;
import java.util.Set;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;

/**
 * Knows what the installed report engines accept, so that mistakes in reports and formats are found like any other.
 */
public interface ReportRules {
    Set<String> formats();

    /** The format must be one of the {@link #formats}. Each problem's key is that of an option. */
    List<SettingProblem> checkOptions(Format format);

    /** Finds what needs no database, such as a query that names an undeclared parameter. */
    List<SettingProblem> checkReport(Report report);

    /**
     * Reads an RDL file, and those that it refers to.
     *
     * @throws InvalidValueException if one of them is broken
     */
    RdlOutline outline(String file, String text, RdlOutline.Folder folder);
}
