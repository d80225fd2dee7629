package org.postrider.bench.speed;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import org.postrider.bench.Site;
import org.postrider.testing.TestMySql;

/** Connections for the peers, set up as HikariCP's guide to MySQL advises. */
final class Pools {
    private Pools() {}

    static HikariDataSource of(Site site, int size) {
        var config = new HikariConfig();
        config.setJdbcUrl(site.url());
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
