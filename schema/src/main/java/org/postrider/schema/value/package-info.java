/** This package has what the tables store and hand out. */
@NullMarked
package org.postrider.schema.value;

import org.jspecify.annotations.NullMarked;
