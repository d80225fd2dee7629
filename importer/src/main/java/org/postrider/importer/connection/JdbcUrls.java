package org.postrider.importer.connection;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives each provider's connection the URL of its own database's driver, and names each option that is not in it. */
public final class JdbcUrls {
    private static final String PLAIN_NAME = "[\\w$.-]+";
    private static final String ORACLE_ALIAS = "[\\w.-]+";

    /** Each database, with the words by which providers and drivers for it are known. */
    private enum Database {
        MYSQL(".*(MYSQL|MARIADB).*"),
        POSTGRESQL(".*(POSTGRES|NPGSQL|PSQL).*"),
        ORACLE(".*(ORACLE|ORAOLEDB|MSDAORA).*"),
        TERADATA(".*(TERADATA|TDOLEDB).*"),
        SQL_SERVER("|SQL|SQLAZURE|SQLDW|SQLPDW|.*(SQLOLEDB|SQLNCLI|MSOLEDBSQL|SQL SERVER|SQL NATIVE).*");

        private final String names;

        Database(String names) {
            this.names = names;
        }
    }

    private JdbcUrls() {}

    public static String of(Connection connection, MissingValues missing) {
        boolean isExpression = connection.text().startsWith("=");
        if (isExpression) {
            missing.advice()
                    .accept("Its connection string was an expression, and here it is one database for all runs");
        }
        var options = new Options(isExpression ? "" : connection.text());
        String provider = connection.provider().strip();
        String driver = provider.matches("(?i)OLEDB|ODBC")
                ? options.take("Provider|Driver").orElse(provider)
                : provider;
        Optional<Database> database = Stream.of(Database.values())
                .filter(it -> driver.toUpperCase(Locale.ROOT).matches(it.names))
                .findFirst();
        options.take("Password|Pwd");
        options.take("User ID|UID|User|Username")
                .ifPresent(it -> missing.advice().accept("Its User ID was " + it));
        String url = database.map(it -> url(it, options, connection.isWindowsLogin(), missing))
                .orElseGet(() -> {
                    missing.advice().accept("Its provider is " + driver + ", so give it that database's JDBC url");
                    return missing.variables().apply("url");
                });
        if (connection.isWindowsLogin() && !database.equals(Optional.of(Database.SQL_SERVER))) {
            missing.advice().accept("It had a Windows login, and needs one of the database's own here");
        }
        List<String> left = options.namesLeft();
        if (!left.isEmpty()) {
            missing.advice().accept("These of its options are not carried over: " + String.join(", ", left));
        }
        if (!options.isWhole()) {
            missing.advice().accept("A part of its connection string cannot be read, and is not carried over");
        }
        return url;
    }

    private static String url(Database database, Options options, boolean isWindowsLogin, MissingValues missing) {
        if (database == Database.ORACLE || database == Database.TERADATA) {
            missing.advice().accept("Put its database's JDBC driver into the folder drivers");
        }
        return switch (database) {
            case SQL_SERVER -> SqlServerUrl.of(options, isWindowsLogin, missing);
            case MYSQL -> "jdbc:mysql://" + server(options, missing) + "/" + name(options, missing);
            case POSTGRESQL -> "jdbc:postgresql://" + server(options, missing) + "/" + name(options, missing);
            case ORACLE -> "jdbc:oracle:thin:@" + oracle(options, missing);
            case TERADATA ->
                "jdbc:teradata://"
                        + missing.host(options.take("Data Source|DBCName").orElse("")) + "/DATABASE="
                        + name(options, missing);
        };
    }

    private static String server(Options options, MissingValues missing) {
        return missing.host(options.take("Server|Servername|Host|Data Source").orElse(""))
                + options.take("Port")
                        .map(it -> ":" + missing.valueOr(it, "\\d+", "port"))
                        .orElse("");
    }

    private static String name(Options options, MissingValues missing) {
        return missing.valueOr(options.take("Database|Initial Catalog").orElse(""), PLAIN_NAME, "database");
    }

    /** The driver takes an alias, an address with a service's name, and a whole descriptor. */
    private static String oracle(Options options, MissingValues missing) {
        String source = options.take("Data Source|DBQ|Server").orElse("").replaceAll("\\s+", "");
        if (source.matches(ORACLE_ALIAS)) {
            missing.advice()
                    .accept(source
                            + " is a name from tnsnames.ora, so add ?TNS_ADMIN= and that file's folder to its url");
        }
        return source.matches("[\\w.-]+(:\\d+)?/.*")
                ? "//" + MissingValues.literal(source)
                : missing.valueOr(source, ".+", "address");
    }
}
