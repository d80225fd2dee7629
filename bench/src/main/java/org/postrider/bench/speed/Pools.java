package org.postrider.bench.speed;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.postrider.bench.Site;
import org.postrider.testing.TestMySql;
import org.quartz.utils.ConnectionProvider;

/** Connections for the peers, set up as HikariCP's guide to MySQL advises. */
final class Pools {
    private Pools() {}

    static ConnectionProvider forQuartz(HikariDataSource pool) {
        return new ConnectionProvider() {
            @Override
            public Connection getConnection() throws SQLException {
                return pool.getConnection();
            }

            @Override
            public void initialize() {}

            @Override
            public void shutdown() {}
        };
    }

    static HikariDataSource of(Site site, int size) {
        return of(site.url(), size);
    }

    static HikariDataSource of(String url, int size) {
        var config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setUsername(TestMySql.USER);
        config.setPassword(TestMySql.PASSWORD);
        config.setMaximumPoolSize(size);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        List.of(
                        "cachePrepStmts",
                        "useServerPrepStmts",
                        "useLocalSessionState",
                        "rewriteBatchedStatements",
                        "cacheResultSetMetadata",
                        "cacheServerConfiguration",
                        "elideSetAutoCommits")
                .forEach(option -> config.addDataSourceProperty(option, "true"));
        config.addDataSourceProperty("prepStmtCacheSize", "250");
        config.addDataSourceProperty("prepStmtCacheSqlLimit", "2048");
        return new HikariDataSource(config);
    }
}
