package org.postrider.schema;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.util.Credentials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;
import org.postrider.schema.dialect.Causes;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.dialect.Fault;
import org.postrider.schema.dialect.H2Dialect;
import org.postrider.schema.dialect.MySqlDialect;

/**
 * Says where the store is, and how its connections are set up.
 *
 * @param settings asked again for each new connection, since the password may have changed
 */
public record Database(
        Supplier<JdbcSettings> settings,
        Dialect dialect,
        @Nullable Path embeddedIn) {
    public static Database mysql(Supplier<JdbcSettings> settings) {
        return new Database(settings, new MySqlDialect(), null);
    }

    /** Several processes can share the embedded database: the first one serves the others, on loopback. */
    public static Database embedded(Path stateDir) {
        Path folder = stateDir.toAbsolutePath();
        if (folder.toString().contains(";")) {
            throw new InvalidValueException(
                    "the embedded database cannot live in " + folder + "; choose a stateDir without a semicolon");
        }
        var dialect = new H2Dialect(folder);
        var settings = new JdbcSettings(new Secret(dialect.url()), "postrider", new Secret(""));
        return new Database(() -> settings, dialect, folder);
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
        config.setExceptionOverride(new ConnectionEviction(dialect));
        if (embeddedIn != null) {
            prepare(embeddedIn);
        }
        dialect.configure(config, jdbc().url().reveal());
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
        String said =
                jdbc().redact(String.valueOf(Causes.innermost(e).getMessage())).replaceAll("\\s+", " ");
        Fault fault = dialect.classify(e);
        String what = switch (fault) {
            case UNREACHABLE, STALLED -> " cannot be reached: " + said;
            case LOCK_TIMEOUT ->
                " has a lock that another session does not release: " + said
                        + "; look for a frozen daemon, or a transaction that somebody has left open";
            case READ_ONLY -> " takes no writes: " + said;
            case DISK_FULL -> " has a full disk: " + said + "; make room there";
            case WRONG_LOGIN -> " answered: " + said + "; check database.user and database.password";
            case NOT_GRANTED -> " answered: " + said + "; grant this account what etc/grants.sql lists";
            case NO_DATABASE ->
                " answered: " + said
                        + "; create a database, name it at the end of database.url, and run postrider migrate";
            case DEADLOCK, NO_TABLE, OTHER -> " answered: " + said;
        };
        return new StoreException(this + what, fault, e);
    }

    /** The folder's permissions are all that guards the data, and the key to the loopback port. */
    private static void prepare(Path folder) {
        try {
            if (isForAnotherAccountToStart(folder)) {
                String owner = Files.getOwner(folder).getName();
                throw new StoreException(
                        "stateDir " + folder + " is the account " + owner
                                + "'s, which could not use a database that root had made there; run this with sudo -u "
                                + owner,
                        Fault.OTHER,
                        null);
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
        } catch (IOException e) {
            throw new StoreException(
                    "stateDir " + folder + " cannot be created; name a folder that this account may write to",
                    Fault.OTHER,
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
