/** All the report engines that Postrider comes with, as one. */
@NullMarked
package org.postrider.reports.engines;

import org.jspecify.annotations.NullMarked;
