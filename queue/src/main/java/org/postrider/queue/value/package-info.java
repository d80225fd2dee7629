/** This package has what the queue stores and hands out: events, records, plans and claims. */
@NullMarked
package org.postrider.queue.value;

import org.jspecify.annotations.NullMarked;
