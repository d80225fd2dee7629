/** Evaluates a design into a tree of boxes that have their sizes, on one page without end. Lengths are in points. */
@NullMarked
package org.postrider.reports.rdl.layout;

import org.jspecify.annotations.NullMarked;
