package org.postrider.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL server of a test's own. */
public final class TestPostgres implements AutoCloseable {
    public static final String USER = "postgres";

    private final Path folder = Files.createTempDirectory("postgres");
    private final int port = Ports.free();
    private final String control = Programs.find("pg_ctl");

    public TestPostgres() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        run(Programs.find("initdb"), "-D", "data", "-U", USER, "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
        run(control, "-D", "data", "-l", "log", "-w", "start", "-o", "-F -h 127.0.0.1 -k '' -p " + port);
    }

    /** From now on, clients that ask for TLS get it. */
    public void offerTls() throws IOException, GeneralSecurityException {
        TestCertificate certificate = TestCertificate.in(folder);
        run("install", "-m", "600", certificate.key().toString(), "data/server.key");
        run("install", "-m", "600", certificate.certificate().toString(), "data/server.crt");
        run("sh", "-c", "echo 'ssl = on' >> data/postgresql.conf");
        run(control, "-D", "data", "-l", "log", "-w", "restart");
    }

    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    /** Runs the statements in one session, and returns the last one's rows as text. */
    public List<List<@Nullable String>> sql(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(), USER, "")) {
            return Sql.run(connection, statements);
        }
    }

    @Override
    public void close() {
        run(control, "-D", "data", "-m", "immediate", "stop");
        Programs.run(folder, "rm", "-r", folder.toString());
    }

    /** PostgreSQL will not run as root. */
    private void run(String... command) {
        Stream<String> asNobody = System.getProperty("user.name").equals("root")
                ? Stream.of(Programs.find("setpriv"), "--reuid=65534", "--regid=65534", "--clear-groups")
                : Stream.empty();
        Programs.run(folder, Stream.concat(asNobody, Stream.of(command)).toArray(String[]::new));
    }
}
