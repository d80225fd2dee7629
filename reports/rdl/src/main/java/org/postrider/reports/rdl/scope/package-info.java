/** Rows, the groups that they fall into, and what an expression means at each place among them. One rendering uses one thread. */
@NullMarked
package org.postrider.reports.rdl.scope;

import org.jspecify.annotations.NullMarked;
