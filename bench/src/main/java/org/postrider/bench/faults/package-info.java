/** A cluster of real processes under seeded faults, judged by what its destinations received. */
@NullMarked
package org.postrider.bench.faults;

import org.jspecify.annotations.NullMarked;
