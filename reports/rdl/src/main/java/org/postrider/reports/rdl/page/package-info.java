/** Cuts the tree of boxes into pages, each a flat list of what to draw where. */
@NullMarked
package org.postrider.reports.rdl.page;

import org.jspecify.annotations.NullMarked;
