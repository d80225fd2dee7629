/** This package says what each database's types become, and how their values are read. */
@NullMarked
package org.postrider.reports.sql.column;

import org.jspecify.annotations.NullMarked;
