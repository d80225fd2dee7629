/** This package has what an operator can do, once for every front end. Bad input is an {@code InvalidValueException}. */
@NullMarked
package org.postrider.admin;

import org.jspecify.annotations.NullMarked;
