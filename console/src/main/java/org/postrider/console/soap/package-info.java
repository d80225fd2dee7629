/** {@code FireEvent} of SSRS's web service, for the scripts that call it. */
@NullMarked
package org.postrider.console.soap;

import org.jspecify.annotations.NullMarked;
