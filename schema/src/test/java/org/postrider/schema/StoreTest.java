package org.postrider.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.schema.fixture.StoreFixture;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.schema.fixture.WithStore;
import org.postrider.schema.table.Tables;
import org.postrider.testing.TcpProxy;
import org.postrider.testing.TestMySql;

class StoreTest extends WithStore {
    @Test
    void aTransactionCommitsItsWorkAtTheClocksTime() {
        Instant now = store.transaction(tables -> {
            note(tables, "kept");
            return tables.now();
        });

        assertThat(now).isEqualTo(clock.instant());
        assertThat(notes()).containsExactly("kept");
    }

    @Test
    void workThatThrowsStoresNothingAndIsNotRepeated() {
        var tries = new AtomicInteger();
        var thrown = new IllegalStateException("half done");

        assertThatThrownBy(() -> store.execute(tables -> {
                    tries.incrementAndGet();
                    note(tables, "lost");
                    throw thrown;
                }))
                .isSameAs(thrown);
        store.execute(tables -> note(tables, "next"));

        assertThat(tries).hasValue(1);
        assertThat(notes()).containsExactly("next");
    }

    @Test
    void aDryRunSeesItsOwnWorkAndLeavesNone() {
        long seen = store.dryRun(tables -> {
            tables.counters().setRevision(7);
            return tables.counters().revision();
        });

        assertThat(seen).isEqualTo(7);
        assertThat(store.<Long>transaction(tables -> tables.counters().revision()))
                .isZero();
    }

    @Test
    void anErrorThatWaitingCannotMendIsThrownAtOnceEvenToThePatient() {
        database.sql("DROP TABLE agent_heartbeat");

        assertThatThrownBy(() -> store.executePatiently(tables -> {
                    note(tables, "lost");
                    tables.agentHeartbeat().lock();
                }))
                .isInstanceOfSatisfying(
                        StoreException.class, e -> assertThat(e.isOutage()).isFalse())
                .hasMessageContaining("agent_heartbeat");

        assertThat(notes()).isEmpty();
    }

    @Test
    void theLoserOfADeadlockIsRunAgainAndEachIsStoredOnce() {
        var bothHoldOneLock = new CountDownLatch(2);
        var tries = new AtomicInteger();
        List<Consumer<Tables>> locks = List.of(
                tables -> tables.counters().lockRevision(),
                tables -> tables.counters().lockRuns());

        List<CompletableFuture<Void>> both = Stream.of(0, 1)
                .map(own -> CompletableFuture.runAsync(
                        () -> store.execute(tables -> {
                            tries.incrementAndGet();
                            note(tables, "thread " + own);
                            locks.get(own).accept(tables);
                            bothHoldOneLock.countDown();
                            InterruptibleWaits.on(bothHoldOneLock, Duration.ofMinutes(1));
                            locks.get(1 - own).accept(tables);
                        }),
                        work -> new Thread(work).start()))
                .toList();

        assertThat(both).allSatisfy(it -> assertThat(it).succeedsWithin(Duration.ofMinutes(1)));
        assertThat(tries).hasValueGreaterThan(2);
        assertThat(notes()).containsExactly("thread 0", "thread 1");
    }

    @Test
    void aWaitForAnotherSessionsLockIsLoggedAndEndsWhenThatSessionDoes() {
        var log = new ByteArrayOutputStream();
        PrintStream console = System.err;
        var tries = new AtomicInteger();
        try (Handle frozen = Jdbi.open(store.connections())) {
            frozen.execute("UPDATE counter SET latest = 9 WHERE name = 'run'");
            System.setErr(new PrintStream(log, true, UTF_8));

            store.execute(tables -> {
                if (tries.incrementAndGet() > 1) {
                    frozen.rollback();
                }
                tables.handle()
                        .execute(kind == StoreKind.MYSQL ? "SET innodb_lock_wait_timeout = 1" : "SET LOCK_TIMEOUT 50");
                tables.counters().lockRuns();
                note(tables, "kept");
            });
        } finally {
            System.setErr(console);
        }

        assertThat(log.toString(UTF_8)).containsPattern("WARN .* Waiting, because .* has a lock .* frozen daemon");
        assertThat(notes()).containsExactly("kept");
    }

    @Test
    void aLostConnectionFailsAPlainTransactionAndOnlyDelaysAPatientOne() throws IOException {
        assumeTrue(kind == StoreKind.MYSQL, "The embedded database is not reached over a network");
        try (var proxy = new TcpProxy(database.mysql().url());
                Store distant = Store.open(
                        StoreFixture.at(proxy.url() + TestMySql.WITHOUT_TLS), new DefinitionYaml(), 1, clock)) {
            assertThatThrownBy(() -> distant.execute(cutOffOnce(proxy, "plain")))
                    .isInstanceOfSatisfying(
                            StoreException.class, e -> assertThat(e.isOutage()).isTrue());

            distant.executePatiently(cutOffOnce(proxy, "patient"));
        }

        assertThat(notes()).containsExactly("patient");
    }

    /** Work whose first try loses its connection before its write, so that it cannot have been committed. */
    private static Consumer<Tables> cutOffOnce(TcpProxy proxy, String text) {
        var tries = new AtomicInteger();
        return tables -> {
            if (tries.incrementAndGet() == 1) {
                try {
                    proxy.pull();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                proxy.plug();
            }
            note(tables, text);
        };
    }

    private static void note(Tables tables, String text) {
        tables.audit().add("ana", "test", text);
    }

    private List<String> notes() {
        return database.sql("SELECT detail FROM audit ORDER BY detail").stream()
                .map(row -> row.get(0))
                .toList();
    }
}
