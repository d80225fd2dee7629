package org.postrider.importer.connection;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The URL of Microsoft's JDBC driver, for the options of SqlClient and of the OLE DB and ODBC drivers. */
final class SqlServerUrl {
    private static final Pattern SERVER =
            Pattern.compile("(?i)(?:tcp:\\s*)?([^\\\\,:]*?)(\\\\[\\w$#-]+)?\\s*(?:,\\s*(\\d+))?");

    private static final List<Setting> SETTINGS = List.of(
            new Setting("Application Intent", "applicationIntent", it -> it),
            new Setting("MultiSubnetFailover", "multiSubnetFailover", SqlServerUrl::flag),
            new Setting("Transparent Network IP Resolution", "transparentNetworkIPResolution", SqlServerUrl::flag),
            new Setting("IP Address Preference", "iPAddressPreference", it -> it),
            new Setting("Trust Server Certificate", "trustServerCertificate", SqlServerUrl::flag),
            new Setting("Host Name In Certificate", "hostNameInCertificate", it -> it),
            new Setting("Server SPN", "serverSpn", it -> it),
            new Setting("Connect Timeout|Connection Timeout|Timeout", "loginTimeout", it -> it),
            new Setting("Connect Retry Count", "connectRetryCount", it -> it),
            new Setting("Connect Retry Interval", "connectRetryInterval", it -> it),
            new Setting("Application Name|App", "applicationName", it -> it),
            new Setting("Workstation ID|WSID", "workstationID", it -> it),
            new Setting("Packet Size", "packetSize", it -> it),
            new Setting("Replication", "replication", SqlServerUrl::flag));

    /** A service can log in by these methods. The others prompt a person. */
    private static final List<String> AUTHENTICATIONS = List.of(
            "SqlPassword",
            "ActiveDirectoryPassword",
            "ActiveDirectoryIntegrated",
            "ActiveDirectoryServicePrincipal",
            "ActiveDirectoryManagedIdentity",
            "ActiveDirectoryMSI",
            "ActiveDirectoryDefault");

    private static final Map<String, String> FLAGS =
            Map.of("yes", "true", "sspi", "true", "mandatory", "true", "no", "false", "optional", "false");

    private final Options options;
    private final MissingValues missing;
    private final List<String> parts = new ArrayList<>();

    private record Setting(String names, String property, UnaryOperator<String> value) {}

    private SqlServerUrl(Options options, MissingValues missing) {
        this.options = options;
        this.missing = missing;
    }

    static String of(Options options, boolean isWindowsLogin, MissingValues missing) {
        var url = new SqlServerUrl(options, missing);
        Optional<String> server = options.take("Data Source|Server|Address|Addr|Network Address");
        url.parts.add("jdbc:sqlserver://" + url.address(server.orElse("")));
        url.parts.add("databaseName="
                + options.take("Initial Catalog|Database")
                        .map(SqlServerUrl::escaped)
                        .orElseGet(() -> missing.variables().apply("database")));
        url.login(isWindowsLogin);
        url.encryption(server.isPresent());
        options.take("Failover Partner").ifPresent(url::partner);
        SETTINGS.forEach(setting ->
                options.take(setting.names()).map(setting.value()).ifPresent(it -> url.add(setting.property(), it)));
        return String.join(";", url.parts);
    }

    private String address(String typed) {
        Matcher server = SERVER.matcher(typed);
        if (!server.matches()) {
            missing.advice().accept("It reached " + typed + " in a way that only Windows has; give its name for TCP");
            return missing.variables().apply("host");
        }
        return missing.host(server.group(1))
                + (server.group(2) == null ? "" : server.group(2))
                + (server.group(3) == null ? "" : ":" + server.group(3));
    }

    /** The driver takes a partner's host and instance, but no port. */
    private void partner(String typed) {
        String[] address = typed.replaceFirst("(?i)^tcp:", "").split("\\s*,\\s*", 2);
        add("failoverPartner", address[0]);
        if (address.length > 1 && !address[1].equals("1433")) {
            missing.advice()
                    .accept("Its Failover Partner's port " + address[1]
                            + " is not carried over; name that server's instance");
        }
    }

    private void login(boolean isWindowsLogin) {
        boolean isIntegrated = options.take("Integrated Security|Trusted_Connection")
                .filter(it -> flag(it).equals("true"))
                .isPresent();
        Optional<String> asked = options.take("Authentication");
        Optional<String> authentication = asked.flatMap(typed -> AUTHENTICATIONS.stream()
                .filter(typed.replace(" ", "")::equalsIgnoreCase)
                .findFirst());
        if (authentication.isPresent()) {
            add("authentication", authentication.get());
        } else if (asked.isPresent()) {
            missing.advice()
                    .accept("Its Authentication " + asked.get() + " cannot be used by a service; choose another");
        } else if (isIntegrated || isWindowsLogin) {
            Stream.of("integratedSecurity=true", "authenticationScheme=NTLM").forEach(parts::add);
            missing.advice()
                    .accept(
                            "It had Integrated Security or a Windows login, so give its user as DOMAIN\\name, with that account's password");
        }
    }

    /** The old drivers did not encrypt unless they were told to. The import does not turn encryption off by itself. */
    private void encryption(boolean isKnown) {
        Optional<String> encrypt = options.take("Encrypt|Use Encryption for Data");
        encrypt.ifPresent(it -> add("encrypt", flag(it)));
        if (encrypt.isEmpty() && isKnown) {
            missing.advice()
                    .accept(
                            "It is encrypted here, so the server's certificate must be trusted; `postrider doctor` says how");
        }
    }

    private void add(String property, String value) {
        parts.add(property + "=" + escaped(value));
    }

    private static String flag(String typed) {
        String word = typed.toLowerCase(Locale.ROOT);
        return FLAGS.getOrDefault(word, word);
    }

    private static String escaped(String value) {
        return MissingValues.literal(value.matches("[^;={}]*") ? value : "{" + value.replace("}", "}}") + "}");
    }
}
