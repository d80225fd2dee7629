package org.postrider.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.testing.Programs;
import org.postrider.testing.Sql;
import org.postrider.testing.TestMySql;

/** One installation: a database, a folder, and the daemons that run on them. Its one data source, {@code dw}, is that database. */
public final class Site implements AutoCloseable {
    public static final String OWNER = "users: {ana: {email: ana@example.com}}\n";

    private final Machine machine;
    private final Path folder;
    private final TestMySql database;
    private final List<Process> daemons = new CopyOnWriteArrayList<>();
    private @Nullable Connection kept;

    /** Takes further keys of the configuration. */
    public Site(Machine machine, String settings) throws IOException {
        this.machine = machine;
        database = TestMySql.on(machine.mysqlPort());
        folder = Files.createDirectory(machine.scratch().resolve(database.name()));
        Files.createDirectory(out());
        configure("postrider.yaml", url(), settings);
        run("migrate");
    }

    public Path folder() {
        return folder;
    }

    public Path out() {
        return folder.resolve("out");
    }

    /** The URL has no TLS, for Postrider and its peers alike. */
    public String url() {
        return plain(database.url());
    }

    public static String plain(String url) {
        return url + "?sslMode=DISABLED&allowPublicKeyRetrieval=true";
    }

    public Path configure(String file, String url, String settings) throws IOException {
        return configure(file, url, List.of(), settings);
    }

    /** Takes further data sources too, each as its name and its settings. */
    public Path configure(String file, String url, List<String> dataSources, String settings) throws IOException {
        String sources = Stream.concat(Stream.of("dw: " + login(url)), dataSources.stream())
                .collect(joining(", "));
        return Files.writeString(
                folder.resolve(file), "database: " + login(url) + "\ndataSources: {" + sources + "}\n" + settings);
    }

    public static String login(String url) {
        return "{url: \"%s\", user: %s, password: %s}".formatted(url, TestMySql.USER, TestMySql.PASSWORD);
    }

    public static String writableLogin(String url) {
        return login(url).replace("}", ", writable: true}");
    }

    public ProcessBuilder command(String... arguments) {
        var command = new ProcessBuilder(Stream.concat(Stream.of(machine.launcher()), Stream.of(arguments))
                .collect(toCollection(ArrayList::new)));
        command.environment()
                .put("POSTRIDER_CONFIG", folder.resolve("postrider.yaml").toString());
        return command.directory(folder.toFile());
    }

    /** Runs a command that must succeed. */
    public String run(String... arguments) {
        return Programs.run(command(arguments), "");
    }

    public void apply(String definitions) throws IOException {
        run(
                "apply",
                Files.writeString(folder.resolve("definitions.yaml"), OWNER + definitions)
                        .toString());
    }

    /** Returns at once. What it logs is added to a file of the given name. */
    public Process start(ProcessBuilder command, String log) throws IOException {
        Process daemon = command.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve(log + ".log").toFile()))
                .start();
        daemons.add(daemon);
        return daemon;
    }

    /** Returns once it is at work. */
    public Process start(String role) throws IOException {
        Process daemon = start(command(role), role);
        Machine.within(Duration.ofMinutes(2))
                .until(() -> number("SELECT COUNT(*) FROM node WHERE name LIKE '%:" + daemon.pid() + "'") > 0);
        return daemon;
    }

    /** Uses one kept connection, so that watching costs little. Returns the last statement's rows. */
    public synchronized List<List<@Nullable String>> sql(String... statements) throws SQLException {
        if (kept == null) {
            kept = DriverManager.getConnection(url(), TestMySql.USER, TestMySql.PASSWORD);
            Sql.run(kept, "SET time_zone = '+00:00'");
        }
        return Sql.run(kept, statements);
    }

    /** Drops the kept connection, which is useless after the server has been restarted. */
    public synchronized void disconnect() throws SQLException {
        if (kept != null) {
            kept.abort(Runnable::run);
            kept = null;
        }
    }

    public long number(String query) throws SQLException {
        return Long.parseLong(requireNonNull(sql(query).get(0).get(0)));
    }

    /** Makes the view {@code million}, whose column {@code n} counts from 0, and the table {@code thousand}. */
    public void addNumbers() throws SQLException {
        sql(
                "CREATE TABLE thousand (n INT PRIMARY KEY)",
                "INSERT INTO thousand VALUES "
                        + IntStream.range(0, 1000).mapToObj(n -> "(" + n + ")").collect(joining(",")),
                "CREATE VIEW million AS SELECT STRAIGHT_JOIN a.n * 1000 + b.n AS n, a.n AS thousands FROM thousand a, thousand b");
    }

    public boolean isIdle() throws SQLException {
        return number("SELECT EXISTS (SELECT 1 FROM event_queue) OR EXISTS (SELECT 1 FROM task)") == 0;
    }

    @Override
    public synchronized void close() throws SQLException {
        daemons.forEach(daemon -> daemon.destroyForcibly().onExit().join());
        disconnect();
        database.close();
    }
}
