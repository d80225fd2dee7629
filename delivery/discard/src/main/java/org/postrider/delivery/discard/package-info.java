/** The channel that delivers nowhere. */
@NullMarked
package org.postrider.delivery.discard;

import org.jspecify.annotations.NullMarked;
