package org.postrider.schema;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.postrider.schema.dialect.Fault;

/** Creates and upgrades the tables. Migrations only add, so an older Postrider runs on a newer schema. */
public final class Migrations {
    /** This is the newest migration, which this version needs. */
    public static final int NEEDED = 10;

    private static final String FOLDER = "classpath:org/postrider/schema/migrations/";

    /** The schema's versions before and after a migration. */
    public record Result(int from, int to) {}

    private Migrations() {}

    public static Result migrate(Database database) {
        HikariConfig config = database.pool(3);
        database.dialect().allowLongStatements(config);
        config.setAutoCommit(true);
        try (HikariDataSource pool = Store.connect(database, config)) {
            int from = version(database, pool);
            run(database, pool);
            return new Result(from, version(database, pool));
        }
    }

    /** Returns 0 if there are no tables. It does without Flyway, which takes a second to load. */
    static int version(Database database, DataSource pool) {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement();
                ResultSet versions = statement.executeQuery("SELECT version FROM schema_history WHERE success")) {
            int newest = 0;
            while (versions.next()) {
                newest = Math.max(newest, versions.getInt(1));
            }
            return newest;
        } catch (SQLException e) {
            if (database.dialect().classify(e) == Fault.NO_TABLE) {
                return 0;
            }
            throw database.failure(e);
        }
    }

    private static void run(Database database, DataSource pool) {
        Flyway flyway = Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(pool)
                .table("schema_history")
                .locations(FOLDER + "common", FOLDER + database.dialect().migrationFolder())
                .placeholders(database.dialect().migrationPlaceholders())
                // The database may hold somebody else's tables too.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .load();
        try {
            if (Stream.of(flyway.info().all()).map(MigrationInfo::getState).anyMatch(state -> state.isFailed())) {
                flyway.repair();
            }
            flyway.migrate();
        } catch (FlywayException e) {
            throw Store.sqlCause(e)
                    .map(database::failure)
                    .orElseGet(() -> new StoreException(
                            database + " cannot be migrated: " + database.jdbc().redact(String.valueOf(e.getMessage())),
                            Fault.OTHER,
                            e));
        }
    }
}
