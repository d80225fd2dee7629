/** The file channel: reports appear in a folder whole, once, or not at all. */
@NullMarked
package org.postrider.delivery.vfs;

import org.jspecify.annotations.NullMarked;
