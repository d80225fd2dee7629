/** The daemon that turns events into notifications, and notifications into deliveries. */
@NullMarked
package org.postrider.processor;

import org.jspecify.annotations.NullMarked;
