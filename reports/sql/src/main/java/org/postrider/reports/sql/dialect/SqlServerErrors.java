package org.postrider.reports.sql.dialect;

import static java.util.stream.Collectors.joining;

import java.security.InvalidAlgorithmParameterException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Sorts SQL Server's errors, whose standard states say little, and names the cures for those of a login. */
final class SqlServerErrors {
    /** A database is being restored, recovered or failed over, or is not to be had just now. */
    private static final Set<Integer> DATABASE_AWAY =
            Set.of(921, 922, 924, 927, 942, 952, 976, 978, 983, 988, 4060, 4221, 6005, 18401);

    /** These are on Microsoft's list of Azure SQL's transient errors, or end a connection. */
    private static final Set<Integer> SERVICE_BUSY = Set.of(
            64, 233, 596, 615, 926, 10053, 10054, 10060, 10928, 10929, 17809, 40143, 40166, 40197, 40501, 40540, 40613,
            42108, 42109, 49918, 49919, 49920);

    /** A query has lost against others, for a lock, a row's version or memory. */
    private static final Set<Integer> CONTENTION = Set.of(601, 701, 1204, 1205, 1222, 3960, 8645, 8651);

    private static final String TRUST = "the server's certificate is not trusted. Either trust it: keytool -importcert"
            + " -file server.cer -keystore trusted.p12, then add ;trustStore=PATH;trustStorePassword=… to the url."
            + " Or add ;trustServerCertificate=true, which encrypts without checking who answers, and is the only way"
            + " for the certificate that SQL Server makes itself at each start";

    private SqlServerErrors() {}

    static boolean isTemporary(SQLException error) {
        return Stream.of(DATABASE_AWAY, SERVICE_BUSY, CONTENTION).anyMatch(it -> it.contains(error.getErrorCode()));
    }

    static Optional<ErrorAdvice> cure(SQLException error, SqlServerLogin login) {
        String said = ErrorAdvice.causes(error).map(Throwable::toString).collect(joining(" "));
        return ofEncryption(error, said)
                .or(() -> login.method().equals(SqlServerLogin.KERBEROS) ? ofKerberos(said) : Optional.empty())
                .or(() -> login.isEntra() ? ofEntra(said) : Optional.empty())
                .or(() -> ofDriver(said))
                .or(() -> ofServer(error.getErrorCode(), login));
    }

    private static Optional<ErrorAdvice> ofEncryption(SQLException error, String said) {
        if (ErrorAdvice.isCausedBy(error, CertificateExpiredException.class)) {
            return byHand("renew the server's certificate, which has expired");
        }
        if (said.contains("Failed to validate the server name")) {
            return byHand("use the certificate's name in the url, or add ;hostNameInCertificate=THAT-NAME");
        }
        if (ErrorAdvice.isCausedBy(error, InvalidAlgorithmParameterException.class)
                || said.contains("eystore password")) {
            return byHand("check that this account can read the url's trustStore, and its trustStorePassword");
        }
        if (ErrorAdvice.isCausedBy(error, CertificateException.class)) {
            return byHand(TRUST);
        }
        if (said.contains("is not accepted by client preferences")) {
            return byHand("the server offers only an old TLS; install its update for TLS 1.2");
        }
        return said.contains("not configured to support SSL")
                ? byHand("give the server a certificate, or add ;encrypt=false to the url")
                : Optional.empty();
    }

    private static Optional<ErrorAdvice> ofKerberos(String said) {
        if (said.contains("Server not found in Kerberos database")) {
            return byHand(
                    "the server has no such SPN; use its full DNS name in the url, and register"
                            + " MSSQLSvc/HOST:PORT with setspn, or name the one that it has: ;serverSpn=MSSQLSvc/HOST:PORT@REALM");
        }
        if (said.contains("Clock skew")) {
            return byHand("set this machine's clock by NTP, since Kerberos allows five minutes");
        }
        if (said.matches("(?s).*(Cannot locate (default realm|KDC)|Unable to locate KDC).*")) {
            return byHand("name the realm and its KDC in /etc/krb5.conf, and write the user as name@REALM");
        }
        if (said.matches("(?s).*LoginException.*(Unreachable|timed out|Connection refused|Cannot get a KDC reply).*")) {
            return Optional.of(ErrorAdvice.ifItLasts("check that the KDC of /etc/krb5.conf can be reached on port 88"));
        }
        if (said.matches("(?s).*(Checksum failed|Pre-authentication|Client not found).*")) {
            return byHand("the KDC refuses this account; " + ErrorAdvice.CHECK_LOGIN.advice());
        }
        return said.contains("LoginException")
                ? byHand("give the data source a user, as name@REALM with the realm in capitals, and its password;"
                        + " or give the daemons' account a ticket, by kinit or a keytab")
                : Optional.empty();
    }

    private static Optional<ErrorAdvice> ofEntra(String said) {
        if (said.matches("(?s).*(com.azure.(identity|core)|Failed to load MSAL4J).*")) {
            return byHand("this way to log in needs Azure's identity library; put the jars of mssql-jdbc and"
                    + " azure-identity, with all that they need, into the drivers folder");
        }
        if (said.matches("(?s).*AADSTS(50076|50079|53003)\\b.*")) {
            return byHand("this account must pass a second factor, which a daemon cannot; use"
                    + " ;authentication=ActiveDirectoryServicePrincipal");
        }
        if (said.contains("AADSTS")) {
            return byHand(
                    "check the user, which is the client id of a service principal, and its secret, which expires");
        }
        return said.matches("(?s).*Failed to authenticate.*(UnknownHost|Connect|SocketTimeout)Exception.*")
                ? Optional.of(ErrorAdvice.ifItLasts("check that this machine can reach Microsoft Entra over HTTPS"))
                : Optional.empty();
    }

    private static Optional<ErrorAdvice> ofDriver(String said) {
        if (said.contains("not configured for integrated authentication")) {
            return byHand("take authenticationScheme out of the url, or set it to NTLM or JavaKerberos");
        }
        if (said.contains("must be specified for NTLM")) {
            return byHand("give the data source a user, as DOMAIN\\name, and its password");
        }
        return said.contains("named instance")
                ? Optional.of(
                        ErrorAdvice.ifItLasts("start the SQL Server Browser, or name the instance's port: //HOST:PORT"))
                : Optional.empty();
    }

    private static Optional<ErrorAdvice> ofServer(int code, SqlServerLogin login) {
        return switch (code) {
            case 18456 -> byHand(refusedLogin(login));
            case 18452 ->
                byHand(
                        "the server's domain does not know this account; check the user, as DOMAIN\\name, and its password");
            case 18486, 18487, 18488 -> byHand("unlock the login, or give it a new password");
            case 4060 ->
                Optional.of(
                        ErrorAdvice.ifItLasts("check databaseName in the url, and that the login has a user there"));
            case 911 -> byHand("check the database's name");
            case 40615 -> byHand("add this machine's address to the server's firewall rules");
            case 266 -> byHand("end the transaction that the SQL begins, with COMMIT or ROLLBACK");
            default -> Optional.empty();
        };
    }

    private static String refusedLogin(SqlServerLogin login) {
        if (login.isEntra()) {
            return "give this identity a user in the database: CREATE USER [name] FROM EXTERNAL PROVIDER";
        }
        if (!login.isIntegrated()) {
            return String.valueOf(login.settings().user()).contains("\\")
                    ? "for a domain account, add ;integratedSecurity=true to the url"
                    : ErrorAdvice.CHECK_LOGIN.advice() + ", and that the server allows SQL Server logins";
        }
        return ErrorAdvice.CHECK_LOGIN.advice()
                + ", and that the account has a login: CREATE LOGIN [DOMAIN\\name] FROM WINDOWS";
    }

    private static Optional<ErrorAdvice> byHand(String advice) {
        return Optional.of(ErrorAdvice.byHand(advice));
    }
}
