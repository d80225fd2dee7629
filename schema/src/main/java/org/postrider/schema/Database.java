package org.postrider.schema;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.util.Credentials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;

/**
 * Where the store is, and how its connections are set up.
 *
 * @param settings asked again for each new connection, since the password may have changed
 */
public record Database(
        Supplier<JdbcSettings> settings, @Nullable Path embeddedIn) {
    /** The process that hosted the embedded database for the others has closed it. */
    private static final Set<Integer> EMBEDDED_GONE = Set.of(90020, 90067, 90098, 90121);

    /** Too many connections, a shutdown, a replica that has not been promoted yet, and an idle session that was ended. */
    private static final Set<Integer> MYSQL_AWAY = Set.of(1040, 1053, 1290, 1317, 1836, 1927, 4031);

    public static Database mysql(Supplier<JdbcSettings> settings) {
        return new Database(settings, null);
    }

    /** Several processes can share it: the first one serves the others, on loopback. */
    public static Database embedded(Path stateDir) {
        Path folder = stateDir.toAbsolutePath();
        if (folder.toString().contains(";")) {
            throw new InvalidValueException(
                    "the embedded database cannot live in " + folder + "; choose a stateDir without a semicolon");
        }
        // Without WRITE_DELAY=0, a killed process loses commits that it has acknowledged.
        String url = "jdbc:h2:file:" + folder.resolve("postrider")
                + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;AUTO_SERVER=TRUE;LOCK_TIMEOUT=10000;TRACE_LEVEL_FILE=0";
        return new Database(() -> new JdbcSettings(new Secret(url), "postrider", new Secret("")), folder);
    }

    public JdbcSettings jdbc() {
        return settings.get();
    }

    public boolean isEmbedded() {
        return embeddedIn != null;
    }

    @Override
    public String toString() {
        return embeddedIn != null ? "the embedded database in " + embeddedIn : "the database at " + jdbc().address();
    }

    HikariConfig pool(int size) {
        var config = new HikariConfig();
        config.setPoolName("store");

        config.setCredentialsProvider(this::credentials);
        config.setAutoCommit(false);
        config.setIsolateInternalQueries(true);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(5_000);
        config.setValidationTimeout(2_000);
        config.setKeepaliveTime(30_000);
        config.setExceptionOverride(new ConnectionEviction());
        if (embeddedIn != null) {
            prepare(embeddedIn);
            config.setJdbcUrl(jdbc().url().reveal());
            config.setConnectionInitSql("SET TIME ZONE 'UTC'");
        } else {
            // By its URL, the pool would load every driver there is, which takes longer than connecting.
            config.setDataSourceClassName("com.mysql.cj.jdbc.MysqlDataSource");
            config.addDataSourceProperty("url", jdbc().url().reveal());
            // The short wait_timeout makes the server release the locks of a node that froze in mid-transaction.
            config.setConnectionInitSql("SET time_zone = '+00:00', wait_timeout = 60, innodb_lock_wait_timeout = 10");
            config.addDataSourceProperty("rewriteBatchedStatements", "true");
            config.addDataSourceProperty("useLocalSessionState", "true");
            config.addDataSourceProperty("connectTimeout", "5000");
            config.addDataSourceProperty("socketTimeout", "60000");
        }
        return config;
    }

    private Credentials credentials() {
        JdbcSettings jdbc = jdbc();
        return Credentials.of(
                jdbc.user(), jdbc.password() == null ? null : jdbc.password().reveal());
    }

    StoreException failure(SQLException thrown) {
        // The pool's own time-out says less than the failure behind it.
        SQLException e =
                thrown instanceof SQLTransientConnectionException && thrown.getCause() instanceof SQLException cause
                        ? cause
                        : thrown;
        Throwable innermost = Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                .reduce(e, (outer, inner) -> inner);
        String said = jdbc().redact(String.valueOf(innermost.getMessage())).replaceAll("\\s+", " ");
        if (isOutage(e) || isContention(e)) {
            return new StoreException(this + " cannot be reached: " + said, true, e);
        }
        String cure = switch (e.getErrorCode()) {
            // For an account that does not exist, MySQL picks a way of logging in at random, and may lack it.
            case 1045, 1524 -> "; check database.user and database.password";
            case 1044, 1142, 1370 -> "; grant this account what etc/grants.sql lists";
            case 1046, 1049 -> "; create a database, name it at the end of database.url, and run postrider migrate";
            default -> "";
        };
        return new StoreException(this + " answered: " + said + cure, false, e);
    }

    /** A deadlock or a lock time-out: the transaction can simply be repeated. */
    static boolean isContention(SQLException e) {
        return Set.of(1205, 1213, 40001, 50200, 90131).contains(e.getErrorCode());
    }

    static boolean isOutage(SQLException e) {
        return e instanceof SQLTransientConnectionException
                || e instanceof SQLRecoverableException
                || String.valueOf(e.getSQLState()).startsWith("08")
                || String.valueOf(e.getMessage()).contains("Lock file recently modified")
                || EMBEDDED_GONE.contains(e.getErrorCode())
                || MYSQL_AWAY.contains(e.getErrorCode());
    }

    /** The folder's permissions are all that guards the data, and the key to the loopback port. */
    private static void prepare(Path folder) {
        System.setProperty("h2.bindAddress", "127.0.0.1");
        try {
            if (isForAnotherAccountToStart(folder)) {
                String owner = Files.getOwner(folder).getName();
                throw new StoreException(
                        "stateDir " + folder + " is the account " + owner
                                + "'s, which could not use a database that root had made there; run this with sudo -u "
                                + owner,
                        false,
                        null);
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
        } catch (IOException e) {
            throw new StoreException(
                    "stateDir " + folder + " cannot be created; name a folder that this account may write to",
                    false,
                    e);
        }
    }

    private static boolean isForAnotherAccountToStart(Path folder) throws IOException {
        return System.getProperty("user.name").equals("root")
                && Files.isDirectory(folder)
                && Files.notExists(folder.resolve("postrider.mv.db"))
                && !Files.getOwner(folder).getName().equals("root");
    }
}
