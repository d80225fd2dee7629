/** Imports a report server's catalog. */
@NullMarked
package org.postrider.importer.ssrs;

import org.jspecify.annotations.NullMarked;
