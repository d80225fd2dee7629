/** The database that all nodes share: connections, transactions, migrations and its clock. */
@NullMarked
package org.postrider.schema;

import org.jspecify.annotations.NullMarked;
