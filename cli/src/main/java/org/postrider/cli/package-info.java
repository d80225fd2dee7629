/** The command line: it parses arguments, wires the parts and prints. */
@NullMarked
package org.postrider.cli;

import org.jspecify.annotations.NullMarked;
