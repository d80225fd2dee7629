/** The webhook channel: signed POST requests that are safe to repeat. */
@NullMarked
package org.postrider.delivery.webhook;

import org.jspecify.annotations.NullMarked;
