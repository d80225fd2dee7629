/** Reports that are one SQL query, written out as a table. */
@NullMarked
package org.postrider.reports.sql;

import org.jspecify.annotations.NullMarked;
