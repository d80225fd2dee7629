/** What the packages hold that is made from the code: the manual page and shell completion. */
@NullMarked
package org.postrider.dist;

import org.jspecify.annotations.NullMarked;
