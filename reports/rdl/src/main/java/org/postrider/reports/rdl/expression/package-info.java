/** The syntax of expressions and of a report's Code: a subset of Visual Basic. Names are kept in lower case. */
@NullMarked
package org.postrider.reports.rdl.expression;

import org.jspecify.annotations.NullMarked;
