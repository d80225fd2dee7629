/** All that differs between the databases that can hold the store. */
@NullMarked
package org.postrider.schema.dialect;

import org.jspecify.annotations.NullMarked;
