/**
 * Everything that a delivery plugin sees. It needs the JDK alone, and the built-in mail and file plugins use nothing
 * else of Postrider's. Start at {@link org.postrider.delivery.api.DeliveryPlugin}.
 */
@NullMarked
package org.postrider.delivery.api;

import org.jspecify.annotations.NullMarked;
