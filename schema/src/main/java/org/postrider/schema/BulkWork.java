package org.postrider.schema;

import java.util.List;
import org.postrider.schema.table.Tables;

/**
 * Work that costs little more for many items than for one. It must be quick, and harmless if it is done again after a
 * commit whose answer was lost.
 */
public interface BulkWork<T, R> {
    /** Gives one result for each item, in their order. */
    List<R> apply(Tables tables, List<T> items);
}
