/** Imports the jobs of SQL Server Agent. */
@NullMarked
package org.postrider.importer.agent;

import org.jspecify.annotations.NullMarked;
