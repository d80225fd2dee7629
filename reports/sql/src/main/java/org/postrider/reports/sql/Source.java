package org.postrider.reports.sql;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.reports.sql.dialect.Dialect;

/** A data source with the settings that it has just now. */
record Source(String name, JdbcSettings settings, Dialect dialect, Drivers drivers) {
    Source(String name, JdbcSettings settings, Drivers drivers) {
        this(name, settings, Dialect.of(settings), drivers);
    }

    Connection connect(Dialect.Purpose purpose) throws SQLException {
        return dialect.connect(driver(), settings, purpose);
    }

    Connection connectForReports() throws SQLException {
        return connect(settings.readOnly() ? Dialect.Purpose.READING : Dialect.Purpose.WRITING_REPORTS);
    }

    private Driver driver() throws SQLException {
        String scheme = settings.address().replaceFirst("(?s)(jdbc:\\w+).*", "$1");
        return drivers.find(settings.url().reveal())
                .orElseThrow(() -> new SQLException(dialect.urlForm(scheme)
                        .map(form -> "its url is malformed; write it like " + form)
                        .orElse("no installed driver takes " + settings.address()
                                + "; put its jar into the folder that driversDir names")));
    }
}
