/** Claims tasks, holds their leases, does their work and records how it ended. */
@NullMarked
package org.postrider.processor.task;

import org.jspecify.annotations.NullMarked;
