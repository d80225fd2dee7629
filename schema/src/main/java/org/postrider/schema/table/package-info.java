/** One small class for each table, and the records of their rows. The caller owns the transaction. */
@NullMarked
package org.postrider.schema.table;

import org.jspecify.annotations.NullMarked;
