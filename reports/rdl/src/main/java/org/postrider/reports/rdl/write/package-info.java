/** Writes pages as PDF, XLSX or HTML, and data as CSV, XML or JSON. Each writer leaves its stream open. */
@NullMarked
package org.postrider.reports.rdl.write;

import org.jspecify.annotations.NullMarked;
