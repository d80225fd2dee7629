/** This package has what the report engines share in writing files. */
@NullMarked
package org.postrider.reports.output;

import org.jspecify.annotations.NullMarked;
