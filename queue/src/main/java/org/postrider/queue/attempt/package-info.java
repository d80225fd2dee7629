/** This package has what an attempt at a task finds and comes to, and how that is stored. */
@NullMarked
package org.postrider.queue.attempt;

import org.jspecify.annotations.NullMarked;
