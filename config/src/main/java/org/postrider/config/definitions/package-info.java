/** Definitions from YAML files, checked against each other, and back to YAML. */
@NullMarked
package org.postrider.config.definitions;

import org.jspecify.annotations.NullMarked;
