package org.postrider.schema.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.schema.Database;
import org.postrider.schema.Migrations;
import org.postrider.schema.Store;
import org.postrider.schema.StoreException;
import org.postrider.testing.TestMariaDb;
import org.postrider.testing.TestMySql;

/** Holds every database that can be the store to the same promises. */
class DialectTest {
    @Nested
    class OnMySql extends Promises {
        @Override
        Database start(Path folder) {
            TestMySql mysql = TestMySql.create();
            server = mysql;
            return at(mysql.url());
        }
    }

    @Nested
    @Tag("long")
    class OnMariaDb extends Promises {
        @Override
        Database start(Path folder) throws IOException {
            var mariaDb = new TestMariaDb();
            server = mariaDb;
            return at(mariaDb.url().replace("jdbc:mariadb:", "jdbc:mysql:"));
        }
    }

    @Nested
    class OnH2 extends Promises {
        @Override
        Database start(Path folder) {
            return Database.embedded(folder);
        }
    }

    private static Database at(String url) {
        return Database.mysql(() -> new JdbcSettings(new Secret(url), TestMySql.USER, new Secret(TestMySql.PASSWORD)));
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Promises {
        AutoCloseable server = () -> {};
        private Store store;

        abstract Database start(Path folder) throws IOException;

        @BeforeAll
        void open(@TempDir Path folder) throws IOException {
            Database database = start(folder);
            Migrations.migrate(database);
            store = Store.open(database, new DefinitionYaml(), 2, null);
            run(it -> "CREATE TABLE item (id BIGINT PRIMARY KEY, name VARCHAR(9), size INT)");
            run(it -> "CREATE INDEX item_by_size ON item (size)");
        }

        @BeforeEach
        void fill() {
            run(it -> "DELETE FROM item");
            run(it -> "INSERT INTO item VALUES (1, 'a', 10), (2, 'b', 20), (3, 'c', 30)");
        }

        @AfterAll
        void close() throws Exception {
            if (store != null) {
                store.close();
            }
            server.close();
        }

        @Test
        void aConflictUpdatesOnlyTheNamedColumns() {
            run(it -> "INSERT INTO item VALUES (1, 'x', 11), (4, 'd', 40) " + it.onConflictUpdate("id", "size"));

            assertThat(items()).containsExactly("a11", "b20", "c30", "d40");
        }

        @Test
        void aConflictCanKeepTheRow() {
            run(it -> "INSERT INTO item VALUES (1, 'x', 11), (4, 'd', 40) " + it.onConflictKeep("id"));

            assertThat(items()).containsExactly("a10", "b20", "c30", "d40");
        }

        @Test
        void aLimitedDeleteStopsAtItsLimit() {
            store.execute(tables -> tables.handle()
                    .createUpdate(tables.dialect().deleteAtMost("item", "size > 10"))
                    .bind("most", 1)
                    .execute());

            assertThat(items()).hasSize(2).contains("a10");
        }

        @Test
        void rowsAreDeletedByTheirIds() {
            run(it -> it.deleteByIds("item", "(1,3)"));
            run(it -> it.deleteByIds("history", "(1,3)"));

            assertThat(items()).containsExactly("b20");
        }

        @Test
        void aHintChangesNoAnswer() {
            assertThat(ask(it -> "SELECT name FROM item i " + it.usingIndex("item_by_size") + " WHERE size = 20"))
                    .containsExactly("b");
            assertThat(ask(it -> "SELECT name FROM item " + it.usingPrimaryKey() + " WHERE id = 3"))
                    .containsExactly("c");
            assertThat(ask(it -> "SELECT " + it.joiningInOrder()
                            + " b.name FROM item a JOIN item b ON b.id = a.id + 1 WHERE a.id = 1"))
                    .containsExactly("b");
        }

        @Test
        void timesAreSubtractedToTheMicrosecond() {
            assertThat(ask(it -> "SELECT "
                            + it.microsBetween(
                                    "TIMESTAMP '2027-01-04 07:00:00'", "TIMESTAMP '2027-01-04 07:00:01.000002'")))
                    .containsExactly("1000002");
        }

        @Test
        void theClockIsInUtc() {
            assertThat(Duration.between(Instant.now(), store.clock().instant()).abs())
                    .isLessThan(Duration.ofMinutes(1));
        }

        @Test
        void aMissingTableIsToldFromOtherErrors() {
            assertFault("SELECT 1 FROM nowhere", Fault.NO_TABLE);
            assertFault("INSERT INTO item (id) VALUES (1)", Fault.OTHER);
        }

        private void assertFault(String sql, Fault expected) {
            assertThatThrownBy(() -> run(it -> sql))
                    .isInstanceOfSatisfying(
                            StoreException.class, e -> assertThat(e.fault()).isEqualTo(expected));
        }

        private List<String> items() {
            return ask(it -> "SELECT CONCAT(name, size) FROM item ORDER BY id");
        }

        private void run(Function<Dialect, String> sql) {
            store.execute(tables -> tables.handle().execute(sql.apply(tables.dialect())));
        }

        private List<String> ask(Function<Dialect, String> sql) {
            return store.transaction(tables -> tables.handle()
                    .createQuery(sql.apply(tables.dialect()))
                    .mapTo(String.class)
                    .list());
        }
    }
}
