/** Reading and writing the small values that people type: durations, sizes, words from a fixed set. */
@NullMarked
package org.postrider.model.text;

import org.jspecify.annotations.NullMarked;
