package org.postrider.schema.dialect;

import com.mysql.cj.conf.ConnectionUrl;
import com.mysql.cj.conf.HostInfo;
import com.mysql.cj.jdbc.ConnectionImpl;
import com.mysql.cj.jdbc.MysqlDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Connects to whichever of a URL's hosts takes writes. Connector/J's own failover goes by which host answers, so it
 * stays with a former primary, and marks its connections to any other host read-only. The pool creates this by name.
 */
public final class PrimaryDataSource extends MysqlDataSource {
    private static final Logger LOG = LoggerFactory.getLogger(PrimaryDataSource.class);
    private static final String SOCKET_TIMEOUT = "socketTimeout";

    /** A frozen server still accepts connections, and must not hold up the search for long. */
    private static final String SEARCH_TIMEOUT_MILLIS = "5000";

    private final List<Connection> toPrimary = new ArrayList<>();
    private int primary;

    @Override
    protected synchronized Connection getConnection(Properties defaults) throws SQLException {
        ConnectionUrl parsed = ConnectionUrl.getConnectionUrlInstance(getUrl(), null);
        if (parsed.getType() != ConnectionUrl.Type.FAILOVER_CONNECTION) {
            return super.getConnection(defaults);
        }
        var options = new Properties();
        options.putAll(defaults);
        options.putAll(parsed.getConnectionArgumentsAsProperties());
        int socketTimeout = Integer.parseInt(options.getProperty(SOCKET_TIMEOUT, "0"));
        options.setProperty(SOCKET_TIMEOUT, SEARCH_TIMEOUT_MILLIS);
        Connection connection =
                search(ConnectionUrl.getConnectionUrlInstance(getUrl(), options).getHostsList());
        connection.setNetworkTimeout(Runnable::run, socketTimeout);
        toPrimary.add(connection);
        return connection;
    }

    /** Starts with the last known primary, so that a host which has died is not waited for again and again. */
    private Connection search(List<HostInfo> hosts) throws SQLException {
        var answers = new StringJoiner("; ");
        List<SQLException> failures = new ArrayList<>();
        for (int tried = 0; tried < hosts.size(); tried++) {
            int index = (primary + tried) % hosts.size();
            String host = hosts.get(index).getHostPortPair();
            try {
                Connection connection = connectIfWritable(hosts.get(index));
                if (connection != null) {
                    settleOn(index, host);
                    return connection;
                }
                answers.add(host + " is read-only");
            } catch (SQLException e) {
                failures.add(e);
                answers.add(host + ": " + Causes.innermost(e).getMessage());
            }
        }
        // Waiting will not mend a wrong password or a missing database, so those keep their own error.
        var dialect = new MySqlDialect();
        throw failures.stream()
                .filter(failure -> !dialect.classify(failure).isTemporary())
                .findFirst()
                .orElseGet(() -> new SQLException("none of its hosts takes writes (" + answers + ")", "08001"));
    }

    private static @Nullable Connection connectIfWritable(HostInfo host) throws SQLException {
        Connection connection = ConnectionImpl.getInstance(host);
        boolean isWritable = false;
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT @@global.read_only = 0")) {
            isWritable = row.next() && row.getBoolean(1);
        } finally {
            if (!isWritable) {
                connection.close();
            }
        }
        return isWritable ? connection : null;
    }

    /** Ends the connections to a former primary, which would answer from old data, or not at all. */
    private void settleOn(int index, String host) throws SQLException {
        if (index != primary) {
            LOG.info("The database's primary is {}", host);
            for (Connection former : toPrimary) {
                former.abort(Runnable::run);
            }
            primary = index;
        }
        for (var each = toPrimary.iterator(); each.hasNext(); ) {
            if (each.next().isClosed()) {
                each.remove();
            }
        }
    }
}
