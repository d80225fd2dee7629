/** Puts the parts together as the configuration says. */
@NullMarked
package org.postrider.cli.wiring;

import org.jspecify.annotations.NullMarked;
