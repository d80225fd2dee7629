/** Renders a report by URL access to a report server. */
@NullMarked
package org.postrider.reports.ssrs;

import org.jspecify.annotations.NullMarked;
