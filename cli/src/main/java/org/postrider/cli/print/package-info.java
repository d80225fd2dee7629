/** Results as tables for people and as JSON for programs. */
@NullMarked
package org.postrider.cli.print;

import org.jspecify.annotations.NullMarked;
