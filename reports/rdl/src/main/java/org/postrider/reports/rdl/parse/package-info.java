/** Reads report files of the 2005, 2008, 2010 and 2016 schemas into a design, and finds what is not supported. */
@NullMarked
package org.postrider.reports.rdl.parse;

import org.jspecify.annotations.NullMarked;
