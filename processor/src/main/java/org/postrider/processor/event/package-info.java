/** Turns events into runs and deliveries, or into a record of why there are none. */
@NullMarked
package org.postrider.processor.event;

import org.jspecify.annotations.NullMarked;
