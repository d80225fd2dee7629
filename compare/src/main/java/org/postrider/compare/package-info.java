/** Renders imported subscriptions here and on the old report server, and says where their data differ. */
@NullMarked
package org.postrider.compare;

import org.jspecify.annotations.NullMarked;
