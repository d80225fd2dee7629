/** The daemon that turns events into deliveries, and deliveries into deliveries. */
@NullMarked
package org.postrider.processor;

import org.jspecify.annotations.NullMarked;
