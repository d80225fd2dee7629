/** A report's values without its layout, nested as its groups are, for CSV, XML and JSON. */
@NullMarked
package org.postrider.reports.rdl.records;

import org.jspecify.annotations.NullMarked;
