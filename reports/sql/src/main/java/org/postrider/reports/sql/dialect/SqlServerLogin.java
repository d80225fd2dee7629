package org.postrider.reports.sql.dialect;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postrider.model.settings.JdbcSettings;

/** Logs in to SQL Server in the way that a data source's url asks for. */
record SqlServerLogin(JdbcSettings settings) {
    static final String NTLM = "NTLM";
    static final String KERBEROS = "Kerberos";

    Connection connect(Driver driver) throws SQLException {
        var login = new Login(settings);
        // A run has retries of its own, and a session that the driver reopened would be on a socket that is not kept.
        unlessInUrl(login, "connectRetryCount", "0");
        unlessInUrl(login, "applicationName", "Postrider");
        if (TrackingSocketFactory.isVisibleTo(driver)) {
            unlessInUrl(login, "socketFactoryClass", TrackingSocketFactory.class.getName());
        }
        if (method().equals(NTLM)) {
            login.with("authenticationScheme", NTLM);
            String[] parts = String.valueOf(settings.user()).split("\\\\", 2);
            if (parts.length == 2) {
                login.with("domain", parts[0]).with("user", parts[1]);
            }
        } else if (method().equals(KERBEROS)) {
            login.with("authenticationScheme", "JavaKerberos");
            // The driver takes a password or a ticket only when told to. A keytab needs a JAAS file of the operator's
            // own.
            if (System.getProperty("java.security.auth.login.config") == null
                    && option("jaasConfigurationName").isEmpty()) {
                unlessInUrl(login, "useDefaultJaasConfig", "true");
            }
        }
        return TrackingSocketFactory.connect(login, driver);
    }

    /**
     * Names the login method for people. The driver's own choice for {@code integratedSecurity} needs a library that
     * only Windows has, so elsewhere a password means NTLM, and a user at a realm or no password means Kerberos.
     */
    String method() {
        if (isEntra()) {
            return "Microsoft Entra";
        }
        if (!isIntegrated()) {
            return "a SQL Server login";
        }
        boolean isWindows = System.getProperty("os.name").startsWith("Windows");
        boolean suitsNtlm = (settings.password() != null || option("password").isPresent())
                && !String.valueOf(settings.user()).contains("@");
        return switch (option("authenticationScheme").orElse(isWindows ? "" : suitsNtlm ? "ntlm" : "javakerberos")) {
            case "ntlm" -> NTLM;
            case "javakerberos" -> KERBEROS;
            default -> "Windows' own library";
        };
    }

    boolean isIntegrated() {
        return option("integratedSecurity").orElse("").equals("true");
    }

    boolean sendsUnicode() {
        return !option("sendStringParametersAsUnicode").orElse("").equals("false");
    }

    boolean isEntra() {
        return option("authentication").orElse("").startsWith("activedirectory");
    }

    /** This driver lets a property override the url, which is the wrong way round for a default. */
    private void unlessInUrl(Login login, String property, String value) {
        if (option(property).isEmpty()) {
            login.with(property, value);
        }
    }

    private Optional<String> option(String name) {
        return Pattern.compile("(?i);\\s*" + name + "\\s*=\\s*\\{?([^;}]*)")
                .matcher(settings.url().reveal())
                .results()
                .map(found -> found.group(1).strip().toLowerCase(Locale.ROOT))
                .reduce((earlier, later) -> later);
    }
}
