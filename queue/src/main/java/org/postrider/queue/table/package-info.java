/** The queue's tables, with one class for each. */
@NullMarked
package org.postrider.queue.table;

import org.jspecify.annotations.NullMarked;
