/**
 * Report in, bytes out. An engine gets its rows from a {@link org.postrider.reports.api.DataSources} that it is
 * handed, and cannot tell live rows from recorded ones: that is how one query serves many formats.
 */
@NullMarked
package org.postrider.reports.api;

import org.jspecify.annotations.NullMarked;
