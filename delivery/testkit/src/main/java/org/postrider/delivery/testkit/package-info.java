/** Stands in for the processor, so that a plugin can be tested without a database. */
@NullMarked
package org.postrider.delivery.testkit;

import org.jspecify.annotations.NullMarked;
