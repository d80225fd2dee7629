/** This package has what the tests of several modules share. No part of the product depends on it. */
@NullMarked
package org.postrider.testing;

import org.jspecify.annotations.NullMarked;
