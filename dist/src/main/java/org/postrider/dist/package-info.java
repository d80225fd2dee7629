/** This package makes files for the installation packages from the code: the manual page and shell completion. */
@NullMarked
package org.postrider.dist;

import org.jspecify.annotations.NullMarked;
