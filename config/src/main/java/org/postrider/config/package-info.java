/** The configuration of one machine: where things are, and the secrets that open them. */
@NullMarked
package org.postrider.config;

import org.jspecify.annotations.NullMarked;
