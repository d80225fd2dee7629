/** Draws charts with JFreeChart, and indicators and gauges, as images fine enough to print. */
@NullMarked
package org.postrider.reports.rdl.chart;

import org.jspecify.annotations.NullMarked;
