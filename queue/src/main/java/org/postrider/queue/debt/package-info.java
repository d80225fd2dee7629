/** This package keeps what is still owed: the records in trouble that nothing has settled. */
@NullMarked
package org.postrider.queue.debt;

import org.jspecify.annotations.NullMarked;
