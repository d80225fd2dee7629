/** This package has what the table classes share for writing SQL. */
@NullMarked
package org.postrider.schema.sql;

import org.jspecify.annotations.NullMarked;
