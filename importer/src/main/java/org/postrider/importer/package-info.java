/** This package has what the imports share: the log of every item, the starter configuration, and the folder that they are written to. */
@NullMarked
package org.postrider.importer;

import org.jspecify.annotations.NullMarked;
