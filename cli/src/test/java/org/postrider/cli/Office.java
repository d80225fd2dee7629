package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.postrider.admin.Selection;
import org.postrider.cli.wiring.ProcessEnvironment;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.ListenAddress;
import org.postrider.console.Console;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.processor.event.EventService;
import org.postrider.processor.task.Dispatcher;
import org.postrider.processor.task.TaskContext;
import org.postrider.processor.task.TaskRescuer;
import org.postrider.queue.table.Events;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.Status;
import org.postrider.schema.Database;
import org.postrider.schema.Migrations;
import org.postrider.schema.value.Daemon;
import org.postrider.testing.ScriptedSmtp;
import org.postrider.testing.Sql;
import org.postrider.testing.TestClock;
import org.postrider.testing.TestMySql;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * An installation in a temporary folder, used as an operator would: through the command line and SQL. It has the
 * channels {@code out}, {@code mail} and {@code plugin}, and the data source {@code shop} with a table {@code sales}.
 */
final class Office implements AutoCloseable {
    /** Definitions that most tests start from. */
    static final String SALES = """
            users:
              ana: {email: ana@example.com, groups: [finance]}
            reports:
              sales: {dataSource: shop, query: "SELECT country, total FROM sales ORDER BY total DESC", viewers: [finance]}
            """;

    static final String PASSWORD = "correct horse battery";

    /** Of {@link #PASSWORD}, by Argon2's reference library at its least cost, since tests sign in hundreds of times. */
    private static final String CHEAP_HASH =
            "$argon2id$v=19$m=8,t=1,p=1$c2FsdCBvZiBzaXh0ZWVuLg$ynabEB1vusnNRQRfszdU4wVDICKfYREc9gdDQdSadq8";

    enum Kept {
        EMBEDDED,
        MYSQL
    }

    record Result(int exit, String out, String err) {}

    // Migrating takes longer than most tests do, so each JVM does it once for each store.
    private static final TestMySql.Stock MIGRATED = new TestMySql.Stock(mysql -> Migrations.migrate(Database.mysql(
            () -> new JdbcSettings(new Secret(mysql.url()), TestMySql.USER, new Secret(TestMySql.PASSWORD)))));
    private static byte[] migratedEmbedded;

    final Path folder;
    final TestClock clock;
    final ScriptedSmtp smtp = new ScriptedSmtp();
    final TestMySql mysql;
    private final String shopUrl;
    private final Map<String, String> sections = new LinkedHashMap<>();
    private Wiring wiring;
    private Console console;

    /** With a null clock, it runs on the real ones. */
    Office(Path folder, Kept kept, TestClock clock) {
        this.folder = folder;
        this.clock = clock;
        mysql = kept == Kept.MYSQL ? MIGRATED.take() : null;
        // Tests on the real clock keep the driver's default, which is TLS.
        String mysqlUrl = mysql == null ? null : mysql.url() + (clock == null ? "" : TestMySql.WITHOUT_TLS);
        String embeddedShop = clock == null
                ? "file:" + folder.resolve("shop") + ";AUTO_SERVER=TRUE"
                : "mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1";
        shopUrl = mysql != null ? mysqlUrl : "jdbc:h2:" + embeddedShop + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE";
        write("out/.keep", "");
        sections.put("stateDir", "state");
        if (mysql != null) {
            sections.put("database", login(mysqlUrl));
        }
        sections.put(
                "dataSources",
                "{shop: " + login(shopUrl) + ", staging: " + login(shopUrl).replace("}", ", writable: true}") + "}");
        configure("channels", """
                {out: {type: file, root: out},
                  plugin: {type: scripted, script: "%s", periodBetweenRetries: 1m},
                  mail: {type: mail, host: 127.0.0.1, port: %d, security: none, from: reports@example.com, maxNumberOfRetries: 2}}
                """.formatted(folder, smtp.port()).strip());
        if (mysql == null) {
            migrateEmbedded();
        }
        shop(
                "CREATE TABLE sales (country VARCHAR(20), total DECIMAL(9, 2))",
                "INSERT INTO sales VALUES ('USA', 523.06), ('France', 195.10)");
    }

    static String login(String url) {
        return "{url: \"" + url + "\", user: " + TestMySql.USER + ", password: " + TestMySql.PASSWORD + "}";
    }

    String shopLogin() {
        return login(shopUrl);
    }

    /** Sets one top-level key of the configuration. */
    void configure(String key, String yaml) {
        sections.put(key, yaml);
        write(
                "postrider.yaml",
                sections.entrySet().stream()
                        .map(it -> it.getKey() + ": " + it.getValue() + "\n")
                        .collect(joining()));
        if (wiring != null) {
            wiring.close();
            wiring = null;
            console = null;
        }
    }

    Path config() {
        return folder.resolve("postrider.yaml");
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The parts, as a daemon would have them. It also keeps the embedded database open between commands. */
    Wiring wiring() {
        if (wiring == null) {
            wiring = new Wiring(
                    surroundings(clock, OutputStream.nullOutputStream(), OutputStream.nullOutputStream()), config());
            wiring.awaitStore(16, new CountDownLatch(1));
        }
        return wiring;
    }

    /** Started on a free port when it is first asked for, and again after the configuration has changed. */
    Console console() {
        if (console == null) {
            try {
                console = wiring().console(new ListenAddress("127.0.0.1", 0), () -> true);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return console;
    }

    /** Somebody who has not said who they are. */
    Visitor visitor() {
        return new Visitor("http://" + console().bound());
    }

    void givePassword(String user) {
        wiring().store().execute(tables -> tables.accounts().setPasswordHash(user, CHEAP_HASH));
    }

    Visitor signedIn(String user) {
        givePassword(user);
        Visitor visitor = visitor();
        visitor.signIn(user, PASSWORD).is(303);
        return visitor;
    }

    /** Somebody with a new token, made with these options, whose paths start at the API's root. */
    Visitor api(String user, String options) {
        return new Visitor("http://" + console().bound() + "/api/v1").withToken(token(user, options));
    }

    String token(String user, String options) {
        wiring();
        return run("token create test --user " + user + " " + options).strip();
    }

    static Result command(Clock clock, List<String> arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = Main.run(surroundings(clock, out, err), arguments.toArray(String[]::new));
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A command, with its words between spaces. */
    Result attempt(String line) {
        return attempt(List.of(line.split(" ", -1)));
    }

    Result attempt(List<String> words) {
        return command(
                clock,
                Stream.concat(words.stream(), Stream.of("--config", config().toString()))
                        .toList());
    }

    /** A command that must succeed; returns what it printed. */
    String run(String line) {
        Result result = attempt(line);
        assertThat(result.exit())
                .as("%s: %s%s", line, result.out(), result.err())
                .isZero();
        return result.out();
    }

    JsonNode json(String line) {
        return JsonMapper.shared().readTree(run(line + " --json"));
    }

    String apply(String definitions) {
        wiring();
        return run("apply " + write("definitions.yaml", definitions));
    }

    /** Applies ana's subscriptions to the sales report, each given as its name and its other keys. */
    void subscribe(String... namesAndKeys) {
        apply(SALES + "subscriptions:\n"
                + Stream.of(namesAndKeys)
                        .map(it -> "  " + it.replaceFirst(": ", ": {report: sales, owner: ana, ") + "}\n")
                        .collect(joining()));
    }

    void fire(String... subscriptions) {
        wiring().store()
                .execute(tables -> Events.in(tables)
                        .add(Stream.of(subscriptions)
                                .map(name -> NewEvent.of(new Action(EventType.SUBSCRIPTION, name), tables.now()))
                                .toList()));
    }

    /** Does all that a processor could do without the clock moving on. */
    void process() {
        TaskContext shop = wiring().taskContext();
        var events = new EventService(shop.store(), shop.notifications());
        var tasks = new Dispatcher(shop, () -> {}, () -> {});
        var caretaker = new TaskRescuer(shop.store(), shop.settings().lease());
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofSeconds(60))
                .until(() -> {
                    boolean quiet = tasks.isIdle() && !events.step() && !caretaker.step();
                    tasks.lookAgainBy(shop.store().clock().instant());
                    return tasks.step().started() == 0 && quiet;
                });
        tasks.stop(Duration.ZERO);
    }

    /** Oldest first. */
    List<HistoryRecord> history() {
        return Selection.of(wiring().store(), HistoryFilter.ALL, Long.MAX_VALUE)
                .map(Selection.Entry::record)
                .sorted(Comparator.comparing(HistoryRecord::id))
                .toList();
    }

    List<Status> statuses() {
        return history().stream().map(HistoryRecord::status).toList();
    }

    HistoryRecord last() {
        List<HistoryRecord> records = history();
        return records.get(records.size() - 1);
    }

    /** The channel's files by name, without byte order marks and with a space for each line end. */
    SortedMap<String, String> files() {
        SortedMap<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder.resolve("out"))) {
            for (Path file : all.filter(it -> Files.isRegularFile(it) && !it.endsWith(".keep"))
                    .toList()) {
                files.put(
                        folder.resolve("out").relativize(file).toString(),
                        Files.readString(file)
                                .replace("\uFEFF", "")
                                .replace("\r\n", " ")
                                .strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** Has a daemon count as alive for the next five seconds. */
    void beat(String role, Instant startedAt, Daemon.Duty... duties) {
        wiring().store()
                .execute(tables -> tables.nodes()
                        .beat(
                                new Daemon(role, role, "reports-1", Set.of(duties), null, startedAt),
                                Duration.ofSeconds(5)));
    }

    List<String> subjects() {
        return smtp.mails().stream().map(mail -> mail.header("Subject")).toList();
    }

    void plugin(ScriptedPlugin.Script script) {
        ScriptedPlugin.SCRIPTS.put(folder.toString(), script);
    }

    /** Runs SQL on the queue's database. */
    List<List<String>> sql(String... statements) {
        try (Connection connection = wiring().store().connections().getConnection()) {
            List<List<String>> rows = Sql.run(connection, statements);
            connection.commit();
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs SQL on the data source. */
    List<List<String>> shop(String... statements) {
        try (Connection connection = DriverManager.getConnection(shopUrl, TestMySql.USER, TestMySql.PASSWORD)) {
            return Sql.run(connection, statements);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        if (wiring != null) {
            wiring.close();
        }
        smtp.close();
        if (mysql != null) {
            mysql.close();
        }
    }

    private void migrateEmbedded() {
        Path file = folder.resolve("state/postrider.mv.db");
        try {
            if (migratedEmbedded == null) {
                run("migrate");
                migratedEmbedded = Files.readAllBytes(file);
            } else {
                Files.createDirectory(
                        file.getParent(),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
                Files.write(file, migratedEmbedded);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ProcessEnvironment surroundings(Clock clock, OutputStream out, OutputStream err) {
        return new ProcessEnvironment(Map.of("SUDO_USER", "dba"), out, err, onStop -> {}, clock);
    }
}
