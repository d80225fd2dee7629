/** Gives a report's parameters their values, and its data sets their rows. */
@NullMarked
package org.postrider.reports.rdl.data;

import org.jspecify.annotations.NullMarked;
