/** This package has what the measurements share: an installation, driven from outside as an operator would. */
@NullMarked
package org.postrider.bench;

import org.jspecify.annotations.NullMarked;
