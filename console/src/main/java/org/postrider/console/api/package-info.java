/** The JSON routes under {@code /api/v1}. */
@NullMarked
package org.postrider.console.api;

import org.jspecify.annotations.NullMarked;
