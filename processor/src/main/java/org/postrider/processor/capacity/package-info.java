/** Shares a processor's workers among jobs, data sources and channels, so that none of them can hold up another. */
@NullMarked
package org.postrider.processor.capacity;

import org.jspecify.annotations.NullMarked;
