/** .NET's format strings and cultures. A format that .NET refuses is an {@link IllegalArgumentException}. */
@NullMarked
package org.postrider.reports.rdl.format;

import org.jspecify.annotations.NullMarked;
