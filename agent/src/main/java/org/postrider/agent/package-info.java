/** The clock: it keeps Quartz in step with the schedules, and inserts an event for each due time. */
@NullMarked
package org.postrider.agent;

import org.jspecify.annotations.NullMarked;
