/** This package has what users define in files and store with {@code apply}. */
@NullMarked
package org.postrider.model.definition;

import org.jspecify.annotations.NullMarked;
