/** All that differs between databases. Each has one {@link org.postrider.reports.sql.dialect.Dialect}, and one test suite holds them all. */
@NullMarked
package org.postrider.reports.sql.dialect;

import org.jspecify.annotations.NullMarked;
