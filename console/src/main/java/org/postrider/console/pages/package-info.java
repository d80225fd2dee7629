/** The pages for people. Their templates are in {@code src/main/jte}, and use the public types here. */
@NullMarked
package org.postrider.console.pages;

import org.jspecify.annotations.NullMarked;
