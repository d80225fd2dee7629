/** The web console, the HTTP API and SOAP, over the operations of {@code admin}. */
@NullMarked
package org.postrider.console;

import org.jspecify.annotations.NullMarked;
