/** Reads SQL without a database: its tokens, its parameters, and what it does besides reading. */
@NullMarked
package org.postrider.reports.sql.text;

import org.jspecify.annotations.NullMarked;
