package org.postrider.reports.rdl.page;

import java.util.List;
import org.postrider.reports.rdl.design.Section;
import org.postrider.reports.rdl.layout.Frame;

/** A page, or a sheet of a workbook. */
public record Page(Section.Sheet sheet, Frame frame, String name, Region header, List<Region> body, Region footer) {}
