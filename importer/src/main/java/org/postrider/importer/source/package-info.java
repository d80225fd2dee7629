/** Reads the tables of an installation, from its database or from CSV exports. */
@NullMarked
package org.postrider.importer.source;

import org.jspecify.annotations.NullMarked;
