/** Texts with {@code {{placeholders}}}, and the facts of a run that fill them. */
@NullMarked
package org.postrider.model.placeholder;

import org.jspecify.annotations.NullMarked;
