/** Who somebody is, and which role they have. */
@NullMarked
package org.postrider.console.access;

import org.jspecify.annotations.NullMarked;
