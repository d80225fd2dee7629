package org.postrider.reports.sql;

import java.sql.SQLException;
import java.util.List;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.sql.text.Effects;
import org.postrider.reports.sql.text.QueryText;

/**
 * Decides what becomes of the writes of the queries on one connection. All its methods call the driver, so a watchdog
 * runs them.
 */
sealed interface Transaction permits CommittedTransaction, RolledBackTransaction {
    String LEFT_OPEN =
            "the SQL began a transaction and did not end it, so what it did there was rolled back; add COMMIT";

    /** Comes before each query, and returns all that is known of what that does. */
    Effects before(QueryText text) throws SQLException, ReportException;

    /** Comes after a query's last result, and returns what its record should say. */
    List<String> after(Effects effects) throws SQLException;

    /** Comes after a query's error, and throws if that has a better explanation. */
    void failed(SQLException error, Results results) throws SQLException, ReportException;

    /** Tells whether the run's next query on this data source must come here, to see what the earlier ones did. */
    boolean goesOn();

    /** Commits or rolls back. */
    void end() throws SQLException, ReportException;
}
