/** The mail channel: SMTP, with a result for each recipient. */
@NullMarked
package org.postrider.delivery.mail;

import org.jspecify.annotations.NullMarked;
