/** One thin class for each command. */
@NullMarked
package org.postrider.cli.command;

import org.jspecify.annotations.NullMarked;
