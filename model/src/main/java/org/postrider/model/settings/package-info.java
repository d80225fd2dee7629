/** The parts of a machine's configuration, as the modules that obey them receive them. */
@NullMarked
package org.postrider.model.settings;

import org.jspecify.annotations.NullMarked;
