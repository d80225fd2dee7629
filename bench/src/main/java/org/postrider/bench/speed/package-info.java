/** Postrider against its peers: one class for each kind of work, and one for each peer. */
@NullMarked
package org.postrider.bench.speed;

import org.jspecify.annotations.NullMarked;
