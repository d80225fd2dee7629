package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestPostgres;

/** These tests run on PostgreSQL, with the table and the procedure that are shipped for it. */
class OutboxTest {
    @Test
    void eachEventIsQueuedOnceHoweverOftenItIsFound(@TempDir Path folder) throws Exception {
        try (var postgres = new TestPostgres();
                var office = new Office(folder, StoreKind.MYSQL, null)) {
            postgres.sql(Files.readString(Path.of("../etc/ssrs/outbox-postgresql.sql")));
            office.configure(
                    "dataSources",
                    "{shop: " + office.shopLogin() + ", erp: {url: '" + postgres.url() + "', user: " + TestPostgres.USER
                            + ", writable: true}}");
            office.configure("eventSources", "{erp: {dataSource: erp}}");
            office.subscribe("daily: aliases: [old-id], deliver: {via: out, name: '{{today}}'}");
            postgres.sql(
                    "CALL AddEvent('TimedSubscription', 'OLD-ID')",
                    "INSERT INTO postrider_outbox (event_type, event_data, due) VALUES ('subscription', 'daily', '2020-02-02 12:00Z'), ('x', NULL, NULL)",
                    "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''no deleting''; END'",
                    "CREATE TRIGGER refuse BEFORE DELETE ON postrider_outbox FOR EACH ROW EXECUTE FUNCTION refuse()");

            // As after a crash between the two databases' commits: queued, and still in the outbox.
            Office.Result refused = office.attempt("processor --drain");
            assertThat(refused.exit()).isOne();
            assertThat(refused.err()).contains("moving events from erp failed", "no deleting");
            postgres.sql(
                    "CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'");
            assertThat(office.attempt("processor --drain").err()).contains("DELETE leaves the rows");
            postgres.sql("DROP TRIGGER refuse ON postrider_outbox");
            office.run("processor --drain");

            assertThat(postgres.sql("SELECT * FROM postrider_outbox")).isEmpty();
            assertThat(office.statuses()).containsExactly(Status.DELIVERED, Status.DELIVERED, Status.REJECTED);
            assertThat(office.files()).hasSize(2).containsKey("2020-02-02.csv");

            postgres.sql("TRUNCATE postrider_outbox RESTART IDENTITY", "CALL AddEvent('TimedSubscription', 'OLD-ID')");
            assertThat(office.attempt("doctor").out()).contains("postrider_outbox is there");
            office.run("processor --drain");
            assertThat(office.statuses()).hasSize(4);

            postgres.sql("CALL AddEvent('TimedSubscription', 'daily')");
            office.configure("sandbox", "{mailTo: me@example.com}");
            office.run("processor --drain");
            assertThat(postgres.sql("SELECT * FROM postrider_outbox")).hasSize(1);
        }
    }

    @Test
    void itsDataSourceMustBeWritable(@TempDir Path folder) throws IOException {
        try (var office = new Office(folder, StoreKind.EMBEDDED, null)) {
            office.configure(
                    "eventSources", "{a: {dataSource: shop}, b: {dataSource: staging, table: 'x; DROP TABLE y'}}");

            assertThat(office.attempt("status").err())
                    .contains("give the data source shop writable: true", "is no table's name");
        }
    }
}
