package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Properties;
import org.postrider.model.settings.JdbcSettings;

/** Gathers what a driver is told, and opens a connection with it. */
final class Login {
    private static final int SET_UP_MILLIS = 15_000;

    private final JdbcSettings settings;
    private final Properties properties = new Properties();

    Login(JdbcSettings settings) {
        this.settings = settings;
        if (settings.user() != null) {
            properties.put("user", settings.user());
        }
        if (settings.password() != null) {
            properties.put("password", settings.password().reveal());
        }
    }

    Login with(String property, String value) {
        properties.put(property, value);
        return this;
    }

    /** Connects, and runs the statements that set the session up. */
    Connection connect(Driver driver, String... setUp) throws SQLException {
        Connection connection = driver.connect(settings.url().reveal(), properties);
        if (setUp.length == 0) {
            return connection;
        }
        try {
            // A pool opens all its connections on one thread, which a server that freezes just now must not keep.
            int usual = connection.getNetworkTimeout();
            connection.setNetworkTimeout(Runnable::run, SET_UP_MILLIS);
            Sql.run(connection, setUp);
            connection.setNetworkTimeout(Runnable::run, usual);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
