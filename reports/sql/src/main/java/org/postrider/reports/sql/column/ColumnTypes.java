package org.postrider.reports.sql.column;

import java.sql.SQLException;

/** The types of one kind of database. */
public interface ColumnTypes {
    /** Chooses the type that a column's values get, and how to read them. */
    JdbcColumn of(DriverColumn column) throws SQLException;
}
