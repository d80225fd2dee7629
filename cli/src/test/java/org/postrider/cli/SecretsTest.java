package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.processor.channel.ConfiguredChannels;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestClock;
import org.postrider.testing.TestMySql;

/** The processor of these tests is never started again. */
class SecretsTest {
    private final String user = "u" + UUID.randomUUID().toString().substring(0, 8);
    private Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, StoreKind.MYSQL, new TestClock("2027-01-04T07:00:00Z"));
        office.mysql.sql("CREATE USER " + user + " IDENTIFIED BY 'first-secret'", "GRANT ALL ON *.* TO " + user);
        office.write("password", "first-secret\n");
        office.write("root", "out");
        String login = "{url: '" + office.mysql.url() + TestMySql.WITHOUT_TLS + "', user: " + user
                + ", password: '${file:password}'";
        office.configure("database", login + "}");
        office.configure("dataSources", "{shop: " + login + ", writable: true}}");
        office.configure("channels", "{out: {type: file, root: '${file:root}'}}");
        office.apply(Office.SALES + """
                subscriptions:
                  daily: {report: sales, owner: ana, deliver: {via: out, name: sales}}
                jobs:
                  load: {steps: [{name: load, dataSource: shop, sql: DELETE FROM sales WHERE total < 0}]}
                """);
        runBoth();
    }

    @AfterEach
    void close() throws IOException {
        if (office != null) {
            office.mysql.sql("DROP USER " + user);
            office.close();
        }
    }

    @Test
    void aChangedPasswordReachesTheStoreReportsAndJobs() {
        office.mysql.sql("ALTER USER " + user + " IDENTIFIED BY 'second-secret'");
        office.write("password", "second-secret\n");
        office.mysql
                .sql("SELECT id FROM information_schema.processlist WHERE user = '" + user + "'")
                .forEach(session -> office.mysql.sql("KILL " + session.get(0)));
        await().atMost(Duration.ofSeconds(60))
                .ignoreExceptions()
                .until(() -> !office.history().isEmpty());

        runBoth();

        assertThat(office.statuses()).hasSize(4).containsOnly(Status.DELIVERED, Status.DONE);
    }

    @Test
    void aChannelIsOpenedAgainWithWhatItsFileHoldsNow() throws IOException {
        ConfiguredChannels channels = office.wiring().channels(name -> true);
        assertThat(channels.get("out")).isSameAs(channels.get("out"));
        office.write("elsewhere/.keep", "");
        office.write("root", "elsewhere");

        assertThat(channels.get("out").plugin().probe().orElseThrow()).contains("elsewhere");
    }

    @Test
    void whileAFileIsEmptyOrGoneItsLastSecretStaysInUse() throws IOException {
        office.write("password", "");
        processAfter("INSERT INTO event_queue (event_type, event_data) VALUES ('job', 'load')");
        Files.delete(office.folder.resolve("password"));
        processAfter("INSERT INTO event_queue (event_type, event_data) VALUES ('job', 'load')");

        assertThat(office.statuses()).hasSize(4).containsOnly(Status.DELIVERED, Status.DONE);
    }

    private void processAfter(String sql) {
        office.clock.advance(Duration.ofMinutes(1));
        office.mysql.sql(sql);
        office.process();
    }

    private void runBoth() {
        office.clock.advance(Duration.ofMinutes(1));
        office.run("fire subscription daily");
        office.run("fire job load");
        office.process();
    }
}
