/** Turns .NET, OLE DB and ODBC connection strings into JDBC URLs. */
@NullMarked
package org.postrider.importer.connection;

import org.jspecify.annotations.NullMarked;
