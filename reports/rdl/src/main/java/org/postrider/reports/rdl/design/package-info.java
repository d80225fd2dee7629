/** A report file as one immutable model, whichever schema it was written in. Lengths are in points. */
@NullMarked
package org.postrider.reports.rdl.design;

import org.jspecify.annotations.NullMarked;
