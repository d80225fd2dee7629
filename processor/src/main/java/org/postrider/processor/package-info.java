/** The processor is the daemon that turns events into tasks, and then does them. */
@NullMarked
package org.postrider.processor;

import org.jspecify.annotations.NullMarked;
