package org.postrider.reports.sql;

import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.JdbcSettings;

/** Connects through one driver. {@code DriverManager} would hide those that another class loader has loaded. */
final class DriverSource implements DataSource {
    private final Driver driver;
    private final JdbcSettings settings;
    private final Map<String, String> options;
    private final List<String> setUp;

    private DriverSource(Driver driver, JdbcSettings settings, Map<String, String> options, List<String> setUp) {
        this.driver = driver;
        this.settings = settings;
        this.options = options;
        this.setUp = setUp;
    }

    static DriverSource forReports(Driver driver, JdbcSettings settings, Dialect dialect) {
        return new DriverSource(driver, settings, dialect.driverProperties(), dialect.setUp(settings.readOnly()));
    }

    static DriverSource forScripts(Driver driver, JdbcSettings settings, Dialect dialect) {
        Map<String, String> options = new HashMap<>(dialect.driverProperties());
        if (dialect.isMySqlFamily()) {
            options.put("allowMultiQueries", "true");
        }
        return new DriverSource(driver, settings, options, dialect.setUp(false));
    }

    @Override
    public Connection getConnection() throws SQLException {
        return getConnection(
                settings.user(),
                settings.password() == null ? null : settings.password().reveal());
    }

    @Override
    public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        var properties = new Properties();
        properties.putAll(options);
        if (user != null) {
            properties.put("user", user);
        }
        if (password != null) {
            properties.put("password", password);
        }
        Connection connection = driver.connect(settings.url().reveal(), properties);
        try (Statement statement = connection.createStatement()) {
            for (String sql : setUp) {
                statement.execute(sql);
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public int getLoginTimeout() {
        return DriverManager.getLoginTimeout();
    }

    /** Drivers have no other common way to be told. */
    @Override
    public void setLoginTimeout(int seconds) {
        DriverManager.setLoginTimeout(seconds);
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return null;
    }

    @Override
    public void setLogWriter(PrintWriter writer) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        return driver.getParentLogger();
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    @Override
    public <T> T unwrap(Class<T> type) {
        return type.cast(this);
    }
}
