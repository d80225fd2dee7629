/** This package alone computes due times, for the agent and for every preview. */
@NullMarked
package org.postrider.model.schedule;

import org.jspecify.annotations.NullMarked;
