/** Rows as files: for programs as they are, and for people with labels, totals and a chart. */
@NullMarked
package org.postrider.reports.sql.format;

import org.jspecify.annotations.NullMarked;
